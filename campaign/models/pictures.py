from django.db import models


class Picture(models.Model):
    """An upload, as re-encoded. It is never changed or deleted, so the journal need hold only its digest."""

    digest = models.CharField(primary_key=True, max_length=64)  # SHA-256 of the content
    content = models.BinaryField()
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
