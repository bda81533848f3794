import django.utils.timezone
from django.db import migrations, models

import games.matches.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="OpenedFile",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.matches.models.new_code,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("packed", models.BinaryField()),
                ("opened", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
        ),
    ]
