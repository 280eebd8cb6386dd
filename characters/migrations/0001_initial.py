import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaign", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Character",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=80)),
                ("colour", models.CharField(max_length=7)),
                ("tags", models.CharField(blank=True, max_length=300)),
                ("tactics", models.TextField(blank=True)),
                ("benched", models.BooleanField(default=False)),
                ("retired", models.BooleanField(default=False)),
                ("gone", models.CharField(blank=True, max_length=8)),
                ("group", models.PositiveBigIntegerField(default=0)),
                ("orders", models.JSONField(default=list)),
                ("roll_call", models.CharField(blank=True, max_length=300)),
                ("background", models.TextField(blank=True)),
                ("notes", models.TextField(blank=True)),
                ("sheets", models.JSONField(default=dict)),
                ("conditions", models.JSONField(default=dict)),
                ("binned", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="characters", to="campaign.campaign"
                    ),
                ),
                (
                    "lent_to",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaign.member"
                    ),
                ),
                (
                    "picture",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="campaign.picture"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="characters",
                        to="campaign.member",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Foe",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=80)),
                ("colour", models.CharField(max_length=7)),
                ("tags", models.CharField(blank=True, max_length=300)),
                ("tactics", models.TextField(blank=True)),
                ("rule_set", models.CharField(max_length=32)),
                ("sheet", models.JSONField()),
                ("binned", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="foes", to="campaign.campaign"
                    ),
                ),
                (
                    "picture",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="campaign.picture"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="SheetVersion",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("rule_set", models.CharField(blank=True, max_length=32)),
                ("sheet", models.JSONField()),
                ("replaced_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("alone", models.BooleanField(default=False)),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaign.member"
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="versions", to="characters.character"
                    ),
                ),
                (
                    "episode",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="campaign.episode"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaign.member"
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="character",
            index=models.Index(condition=models.Q(("retired", False)), fields=["campaign", "id"], name="at_the_table"),
        ),
    ]
