from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.matches.models import new_code


class OpenedFile(models.Model):
    """An export that someone has opened. It belongs to nobody, and is soon forgotten."""

    id = models.CharField(max_length=12, primary_key=True, default=new_code)
    packed = models.BinaryField()  # its JSON, as checked, compressed by zlib
    opened = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("opened", args=[self.id])

    @property
    def report_path(self) -> str:
        return reverse("opened-report", args=[self.id])
