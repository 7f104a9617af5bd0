from django.db import models


class Picture(models.Model):
    """An upload, as re-encoded. It is unchanged while any campaign has used it, so a journal holds its digest."""

    digest = models.CharField(primary_key=True, max_length=64)  # SHA-256 of the content
    content = models.BinaryField()
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
