import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaign", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Encounter",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("rule_set", models.CharField(max_length=32)),
                ("name", models.CharField(max_length=80)),
                ("notes", models.TextField(blank=True)),
                ("setup", models.JSONField(default=dict)),
                (
                    "status",
                    models.CharField(
                        choices=[("prepared", "Prepared"), ("live", "Live"), ("ended", "Ended")],
                        default="prepared",
                        max_length=16,
                    ),
                ),
                ("group", models.PositiveBigIntegerField(default=0)),
                ("fight", models.JSONField(default=dict)),
                ("outcome", models.TextField(blank=True)),
                ("line_up", models.CharField(blank=True, max_length=16)),
                ("planned_for", models.PositiveIntegerField(null=True)),
                ("binned", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="encounters", to="campaign.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Fighter",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=80)),
                ("colour", models.CharField(max_length=7)),
                ("tags", models.CharField(blank=True, max_length=300)),
                ("tactics", models.TextField(blank=True)),
                ("sheet", models.JSONField()),
                ("condition", models.JSONField(default=dict)),
                ("visibility", models.CharField(default="secret", max_length=16)),
                ("ally", models.BooleanField(default=False)),
                ("present", models.BooleanField(default=True)),
                (
                    "debut",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="campaign.episode"
                    ),
                ),
                (
                    "encounter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="fighters", to="combat.encounter"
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
            name="Step",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("label", models.TextField()),
                ("public_label", models.TextField()),
                ("changes", models.JSONField()),
                ("entries", models.JSONField()),
                ("keyframe", models.JSONField(default=list)),
                ("undone", models.BooleanField(default=False)),
                ("final", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="steps",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "encounter",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="steps",
                        to="combat.encounter",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="encounter",
            index=models.Index(fields=["campaign", "status"], name="combat_enco_campaig_758170_idx"),
        ),
        migrations.AddIndex(
            model_name="step",
            index=models.Index(fields=["campaign", "id"], name="combat_step_campaig_749381_idx"),
        ),
        migrations.AddIndex(
            model_name="step",
            index=models.Index(condition=models.Q(("undone", True)), fields=["campaign", "id"], name="steps_to_redo"),
        ),
    ]
