import django.db.models.deletion
import uuid
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaign', '0001_initial'),
        ('territories', '0001_initial'),
        ('warbands', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Arrival',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('home', models.CharField(blank=True, max_length=8)),
                ('territories', models.PositiveSmallIntegerField()),
                ('fund', models.PositiveIntegerField()),
                ('treasury', models.PositiveIntegerField()),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('player', models.OneToOneField(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.player')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='BattleReport',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('battle', models.UUIDField(db_index=True)),
                ('seat', models.PositiveSmallIntegerField(null=True)),
                ('revision', models.PositiveIntegerField()),
                ('name', models.CharField(blank=True, max_length=80)),
                ('message', models.TextField(blank=True)),
                ('shared', models.BooleanField(default=True)),
                ('author', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
            ],
            options={
                'ordering': ['revision'],
            },
        ),
        migrations.CreateModel(
            name='Deal',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('terms', models.JSONField()),
                ('revision', models.PositiveIntegerField()),
                ('state', models.CharField(choices=[('open', 'Open'), ('agreed', 'Awaiting approval'), ('done', 'Done'), ('declined', 'Declined'), ('withdrawn', 'Withdrawn'), ('refused', 'Refused'), ('lapsed', 'Lapsed')], default='open', max_length=10)),
                ('submitted', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('proposer', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.player')),
                ('recipient', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.player')),
                ('turn', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='deals', to='campaign.turn')),
            ],
            options={
                'ordering': ['revision'],
            },
        ),
        migrations.CreateModel(
            name='DealStep',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('revision', models.PositiveIntegerField()),
                ('act', models.CharField(choices=[('offered', 'made an offer'), ('countered', 'made a counter-offer'), ('revised', 'changed the offer'), ('withdrew', 'withdrew the offer'), ('declined', 'declined the offer'), ('accepted', 'accepted the offer'), ('approved', 'approved the deal'), ('refused', 'refused the deal')], max_length=10)),
                ('terms', models.JSONField(default=list)),
                ('message', models.TextField(blank=True)),
                ('actor', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('deal', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='steps', to='turns.deal')),
                ('player', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.player')),
            ],
            options={
                'ordering': ['revision'],
            },
        ),
        migrations.CreateModel(
            name='HomePick',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('place', models.PositiveSmallIntegerField()),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('home', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='territories.territory')),
                ('player', models.OneToOneField(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.player')),
            ],
            options={
                'ordering': ['place'],
            },
        ),
        migrations.CreateModel(
            name='Order',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('number', models.PositiveIntegerField()),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('fallback', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='territories.territory')),
                ('force', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='territories.force')),
                ('to', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='territories.territory')),
                ('turn', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='orders', to='campaign.turn')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Petition',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('number', models.PositiveIntegerField()),
                ('name', models.CharField(max_length=150)),
                ('colour', models.CharField(max_length=20)),
                ('emblem', models.CharField(max_length=40)),
                ('declined', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('user', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Position',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('written', models.JSONField(default=dict)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='Readiness',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('phase', models.CharField(choices=[('movement', 'Movement'), ('combat', 'Combat'), ('diplomacy', 'Diplomacy')], max_length=12)),
                ('moved', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.player')),
                ('turn', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='readiness', to='campaign.turn')),
            ],
        ),
        migrations.CreateModel(
            name='ReportPhotograph',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('number', models.PositiveSmallIntegerField()),
                ('photograph', models.CharField(max_length=64)),
                ('thumbnail', models.CharField(max_length=64)),
                ('name', models.CharField(blank=True, max_length=120)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('report', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='photographs', to='turns.battlereport')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='RosterImport',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('state', models.CharField(choices=[('draft', 'Draft'), ('sent', 'Sent'), ('declined', 'Declined')], default='draft', max_length=8)),
                ('joined', models.BooleanField(default=False)),
                ('reading', models.JSONField()),
                ('choices', models.JSONField(default=dict)),
                ('name', models.CharField(blank=True, max_length=80)),
                ('gold', models.PositiveIntegerField(null=True)),
                ('shards', models.PositiveIntegerField(null=True)),
                ('reason', models.TextField(blank=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.player')),
                ('roster', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='imports', to='warbands.roster')),
            ],
        ),
        migrations.CreateModel(
            name='Silence',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('turn', models.PositiveSmallIntegerField()),
                ('missed', models.PositiveSmallIntegerField()),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('player', models.OneToOneField(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.player')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Snapshot',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('turn', models.PositiveSmallIntegerField()),
                ('figures', models.JSONField(default=list)),
                ('owners', models.JSONField(default=list)),
                ('enhancements', models.JSONField(default=list)),
                ('forces', models.JSONField(default=list)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='Countdown',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('stage', models.CharField(max_length=20)),
                ('opened_at', models.DateTimeField()),
                ('due', models.DateTimeField(db_index=True, null=True)),
                ('usual', models.DateTimeField(null=True)),
                ('paused_at', models.DateTimeField(null=True)),
                ('held_at', models.DateTimeField(null=True)),
                ('passed', models.BooleanField(default=False)),
                ('had_more_time', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('campaign', 'stage'), name='one_countdown_per_stage')],
            },
        ),
        migrations.AddIndex(
            model_name='deal',
            index=models.Index(fields=['campaign', 'revision'], name='turns_deal_campaig_4fc0ef_idx'),
        ),
        migrations.AddIndex(
            model_name='deal',
            index=models.Index(fields=['campaign', 'state'], name='turns_deal_campaig_162e62_idx'),
        ),
        migrations.AddConstraint(
            model_name='order',
            constraint=models.UniqueConstraint(fields=('turn', 'force'), name='one_order_per_force'),
        ),
        migrations.AddConstraint(
            model_name='petition',
            constraint=models.UniqueConstraint(fields=('campaign', 'user'), name='one_petition_per_user'),
        ),
        migrations.AddConstraint(
            model_name='position',
            constraint=models.UniqueConstraint(fields=('campaign',), name='one_position_per_campaign'),
        ),
        migrations.AddConstraint(
            model_name='readiness',
            constraint=models.UniqueConstraint(fields=('turn', 'phase', 'player'), name='ready_once_a_phase'),
        ),
        migrations.AddConstraint(
            model_name='reportphotograph',
            constraint=models.UniqueConstraint(fields=('report', 'number'), name='one_photograph_per_number'),
        ),
        migrations.AddConstraint(
            model_name='rosterimport',
            constraint=models.UniqueConstraint(condition=models.Q(('joined', False)), fields=('player',), name='one_import_under_way'),
        ),
        migrations.AddConstraint(
            model_name='snapshot',
            constraint=models.UniqueConstraint(fields=('campaign', 'turn'), name='one_snapshot_per_turn'),
        ),
    ]
