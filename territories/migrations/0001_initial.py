import django.db.models.deletion
import uuid
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaign', '0001_initial'),
        ('warbands', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Territory',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('number', models.PositiveSmallIntegerField()),
                ('name', models.CharField(max_length=60)),
                ('kind', models.CharField(max_length=30)),
                ('is_key', models.BooleanField(default=False)),
                ('is_home', models.BooleanField(default=False)),
                ('stand', models.BooleanField(default=False)),
                ('outline', models.JSONField(default=list)),
                ('centre', models.JSONField(default=list)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('owner', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='territories', to='campaign.player')),
                ('refuge', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='territories.territory')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Force',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('number', models.PositiveSmallIntegerField(default=1)),
                ('kind', models.CharField(choices=[('warband', 'Warband'), ('defence', 'Defence'), ('hired', 'Hired'), ('hero', 'Hero')], default='warband', max_length=8)),
                ('fought', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('hero', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='warbands.warrior')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='forces', to='campaign.player')),
                ('roster', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='forces', to='warbands.roster')),
                ('began_at', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='territories.territory')),
                ('territory', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='forces', to='territories.territory')),
            ],
        ),
        migrations.CreateModel(
            name='Enhancement',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('kind', models.CharField(max_length=30)),
                ('scenario', models.CharField(blank=True, max_length=60)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('territory', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='enhancements', to='territories.territory')),
            ],
        ),
        migrations.CreateModel(
            name='Border',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('one', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='territories.territory')),
                ('other', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='territories.territory')),
            ],
        ),
        migrations.CreateModel(
            name='CityMap',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('attempt', models.PositiveSmallIntegerField(default=1)),
                ('ground', models.JSONField(default=dict)),
                ('picture', models.CharField(blank=True, max_length=64)),
                ('corrections', models.JSONField(default=list)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('campaign',), name='one_map_per_campaign')],
            },
        ),
        migrations.AddConstraint(
            model_name='territory',
            constraint=models.UniqueConstraint(fields=('campaign', 'number'), name='one_territory_per_number'),
        ),
        migrations.AddConstraint(
            model_name='force',
            constraint=models.UniqueConstraint(fields=('player', 'number'), name='one_force_per_number'),
        ),
        migrations.AddConstraint(
            model_name='enhancement',
            constraint=models.UniqueConstraint(fields=('territory', 'kind'), name='one_enhancement_of_a_kind'),
        ),
        migrations.AddConstraint(
            model_name='border',
            constraint=models.UniqueConstraint(fields=('one', 'other'), name='one_border_per_pair'),
        ),
    ]
