"""The read-only link. It gives access, so it is not game state: no undo brings a cancelled link back."""

from django.db import models

from campaign.models.campaigns import Campaign, new_token


class SharedLink(models.Model):
    campaign = models.OneToOneField(Campaign, models.DO_NOTHING, related_name="+")
    token = models.CharField(max_length=32, unique=True, default=new_token)  # a credential: for organisers alone
