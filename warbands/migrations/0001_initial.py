import django.db.models.deletion
import django.utils.timezone
import uuid
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaign', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Roster',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('kind', models.CharField(choices=[('warband', 'Warband'), ('garrison', 'Garrison'), ('draft', 'Draft'), ('disbanded', 'Disbanded')], default='warband', max_length=9)),
                ('number', models.PositiveSmallIntegerField(default=1)),
                ('name', models.CharField(max_length=80)),
                ('list_key', models.CharField(max_length=60)),
                ('founded', models.BooleanField(default=False)),
                ('boons', models.JSONField(default=dict)),
                ('market', models.JSONField(default=dict)),
                ('mayhem', models.JSONField(default=dict)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='rosters', to='campaign.player')),
                ('treasury', models.OneToOneField(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='roster', to='campaign.purse')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Errand',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('number', models.PositiveIntegerField()),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('sequence', models.OneToOneField(on_delete=django.db.models.deletion.DO_NOTHING, related_name='errand', to='campaign.sequence')),
                ('roster', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='errands', to='warbands.roster')),
            ],
            options={
                'ordering': ['number', 'sequence__key'],
            },
        ),
        migrations.CreateModel(
            name='SavedWarband',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('roster', models.JSONField()),
                ('keys', models.JSONField(default=list)),
                ('changed_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('user', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'ordering': ['-changed_at'],
            },
        ),
        migrations.CreateModel(
            name='Unique',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('key', models.CharField(max_length=60)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='Warrior',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('number', models.PositiveSmallIntegerField()),
                ('name', models.CharField(max_length=120)),
                ('unit', models.CharField(max_length=60)),
                ('kind', models.CharField(max_length=12)),
                ('base', models.JSONField()),
                ('paid', models.PositiveIntegerField(default=0)),
                ('size', models.PositiveSmallIntegerField(default=1)),
                ('experience', models.PositiveSmallIntegerField(default=0)),
                ('advanced_to', models.PositiveSmallIntegerField(default=0)),
                ('leader', models.BooleanField(default=False)),
                ('status', models.CharField(default='active', max_length=8)),
                ('misses', models.PositiveSmallIntegerField(default=0)),
                ('changes', models.JSONField(default=list)),
                ('traits', models.JSONField(default=list)),
                ('skill_lists', models.JSONField(default=list)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('roster', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='warriors', to='warbands.roster')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='LifeEvent',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('number', models.PositiveIntegerField()),
                ('revision', models.PositiveIntegerField()),
                ('turn', models.PositiveSmallIntegerField()),
                ('occasion', models.TextField(blank=True)),
                ('kind', models.CharField(max_length=8)),
                ('text', models.TextField()),
                ('lost', models.PositiveSmallIntegerField(default=0)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('warrior', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='events', to='warbands.warrior')),
            ],
            options={
                'ordering': ['revision', 'number'],
            },
        ),
        migrations.CreateModel(
            name='Keepsake',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('notes', models.TextField(blank=True)),
                ('photograph', models.CharField(blank=True, max_length=64)),
                ('thumbnail', models.CharField(blank=True, max_length=64)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('warrior', models.OneToOneField(on_delete=django.db.models.deletion.DO_NOTHING, related_name='keepsake', to='warbands.warrior')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Item',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('number', models.PositiveIntegerField()),
                ('key', models.CharField(max_length=60)),
                ('name', models.CharField(max_length=120)),
                ('paid', models.PositiveIntegerField(default=0)),
                ('free', models.BooleanField(default=False)),
                ('material', models.CharField(blank=True, max_length=20)),
                ('text', models.TextField(blank=True)),
                ('changes', models.JSONField(default=list)),
                ('worth', models.PositiveIntegerField(null=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('roster', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='items', to='warbands.roster')),
                ('warrior', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='items', to='warbands.warrior')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.AddConstraint(
            model_name='roster',
            constraint=models.UniqueConstraint(fields=('player', 'number'), name='one_roster_per_number'),
        ),
        migrations.AddConstraint(
            model_name='unique',
            constraint=models.UniqueConstraint(fields=('campaign', 'key'), name='found_once'),
        ),
        migrations.AddConstraint(
            model_name='warrior',
            constraint=models.UniqueConstraint(fields=('roster', 'number'), name='one_warrior_per_number'),
        ),
        migrations.AddIndex(
            model_name='lifeevent',
            index=models.Index(fields=['campaign', 'turn'], name='warbands_li_campaig_c8b57f_idx'),
        ),
        migrations.AddIndex(
            model_name='lifeevent',
            index=models.Index(fields=['campaign', 'kind'], name='warbands_li_campaig_4f8893_idx'),
        ),
        migrations.AddConstraint(
            model_name='item',
            constraint=models.UniqueConstraint(fields=('roster', 'number'), name='one_item_per_number'),
        ),
    ]
