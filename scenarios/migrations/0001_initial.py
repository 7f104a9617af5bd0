import django.db.models.deletion
import scenarios.models.dates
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
            name='Battle',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('number', models.PositiveIntegerField()),
                ('occasion', models.CharField(blank=True, choices=[('rescue', 'Rescue'), ('ambuscade', 'Ambuscade')], max_length=12)),
                ('enhancements', models.JSONField(default=list)),
                ('scenario', models.CharField(blank=True, max_length=60)),
                ('set_up', models.JSONField(default=dict)),
                ('played', models.JSONField(null=True)),
                ('state', models.CharField(choices=[('open', 'Open'), ('disputed', 'Disputed'), ('settled', 'Settled')], default='open', max_length=8)),
                ('ending', models.CharField(blank=True, choices=[('agreed', 'Agreed'), ('ruled', 'Ruled'), ('conceded', 'Conceded'), ('unplayed', 'Unplayed'), ('lapsed', 'Lapsed'), ('simulated', 'Simulated'), ('forfeited', 'Forfeited'), ('stood', 'Stood'), ('contested', 'Contested')], max_length=10)),
                ('report', models.JSONField(null=True)),
                ('to_simulate', models.BooleanField(default=False)),
                ('account', models.JSONField(default=list)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('parent', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='scenarios.battle')),
                ('preparing', models.OneToOneField(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.sequence')),
                ('territory', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='battles', to='territories.territory')),
                ('turn', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='battles', to='campaign.turn')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Ambush',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('turn', models.PositiveSmallIntegerField()),
                ('state', models.CharField(choices=[('declared', 'Declared'), ('failed', 'Failed'), ('sprung', 'Sprung'), ('opened', 'Opened'), ('lapsed', 'Lapsed')], default='declared', max_length=8)),
                ('terrain', models.CharField(blank=True, choices=[('urban', 'Urban'), ('rural', 'Rural')], max_length=5)),
                ('calls', models.JSONField(default=list)),
                ('attacker', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='warbands.roster')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('defender', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='warbands.roster')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.player')),
                ('battle', models.OneToOneField(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='scenarios.battle')),
            ],
            options={
                'ordering': ['turn', 'defender__player__seat', 'player__seat'],
            },
        ),
        migrations.CreateModel(
            name='Body',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('hero', models.JSONField()),
                ('turn', models.PositiveSmallIntegerField()),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('claimant', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='warbands.roster')),
                ('warrior', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='warbands.warrior')),
            ],
            options={
                'ordering': ['warrior__roster__player__seat', 'warrior__number'],
            },
        ),
        migrations.CreateModel(
            name='CalendarFeed',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('token', models.CharField(default=scenarios.models.dates.new_feed_token, max_length=32, unique=True)),
                ('user', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Challenge',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('number', models.PositiveIntegerField()),
                ('arranged', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('roster', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='warbands.roster')),
                ('turn', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.turn')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Fixture',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('at', models.DateTimeField(null=True)),
                ('place', models.CharField(blank=True, max_length=120)),
                ('number', models.PositiveIntegerField()),
                ('accepted', models.JSONField(default=list)),
                ('willing', models.JSONField(default=list)),
                ('battle', models.OneToOneField(on_delete=django.db.models.deletion.DO_NOTHING, related_name='fixture', to='scenarios.battle')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('proposer', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.player')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Invitation',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('accepted', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('challenge', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='invitations', to='scenarios.challenge')),
                ('roster', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='warbands.roster')),
            ],
        ),
        migrations.CreateModel(
            name='Layout',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('seed', models.CharField(max_length=40)),
                ('battle', models.OneToOneField(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='scenarios.battle')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='PickedZone',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('seed', models.CharField(max_length=40)),
                ('zone', models.CharField(max_length=10)),
                ('battle', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='scenarios.battle')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='PostBattle',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('outcome', models.JSONField()),
                ('battle', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='post_battles', to='scenarios.battle')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('roster', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='warbands.roster')),
                ('sequence', models.OneToOneField(on_delete=django.db.models.deletion.DO_NOTHING, related_name='post_battle', to='campaign.sequence')),
            ],
        ),
        migrations.CreateModel(
            name='Captive',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('fate', models.CharField(choices=[('held', 'Held'), ('released', 'Released'), ('rescued', 'Rescued'), ('ransomed', 'Ransomed'), ('exchanged', 'Exchanged'), ('traded', 'Sent home in a deal'), ('sold', 'Sold to slavers'), ('raised', 'Killed and raised'), ('sacrificed', 'Sacrificed'), ('ruled', 'Settled by the organiser')], default='held', max_length=10)),
                ('kept', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('holder', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='warbands.roster')),
                ('warrior', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='warbands.warrior')),
                ('post_battle', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='scenarios.postbattle')),
            ],
            options={
                'ordering': ['post_battle__battle__number', 'warrior__roster__player__seat', 'warrior__number'],
            },
        ),
        migrations.CreateModel(
            name='Precedence',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('number', models.PositiveIntegerField()),
                ('battle', models.OneToOneField(on_delete=django.db.models.deletion.DO_NOTHING, related_name='precedence', to='scenarios.battle')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Ransom',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('gold', models.PositiveIntegerField(default=0)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('captive', models.OneToOneField(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='scenarios.captive')),
                ('proposer', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.player')),
                ('swap', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='scenarios.captive')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Rescue',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('state', models.CharField(choices=[('offered', 'Offered'), ('called', 'Called'), ('open', 'Open'), ('declined', 'Declined'), ('lapsed', 'Lapsed'), ('succeeded', 'Succeeded'), ('failed', 'Failed')], default='offered', max_length=10)),
                ('arrived', models.JSONField(default=list)),
                ('battle', models.OneToOneField(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='scenarios.battle')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('captive', models.OneToOneField(on_delete=django.db.models.deletion.DO_NOTHING, related_name='rescue', to='scenarios.captive')),
            ],
            options={
                'ordering': ['captive'],
            },
        ),
        migrations.CreateModel(
            name='Side',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('position', models.PositiveSmallIntegerField(default=0)),
                ('defends', models.BooleanField(default=False)),
                ('rating', models.PositiveIntegerField()),
                ('conceded', models.BooleanField(default=False)),
                ('won', models.BooleanField(default=False)),
                ('battle', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='sides', to='scenarios.battle')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.player')),
            ],
            options={
                'ordering': ['position'],
            },
        ),
        migrations.AddField(
            model_name='postbattle',
            name='side',
            field=models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='post_battles', to='scenarios.side'),
        ),
        migrations.CreateModel(
            name='Participant',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('position', models.PositiveSmallIntegerField(default=0)),
                ('muster', models.JSONField()),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('roster', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='warbands.roster')),
                ('side', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='participants', to='scenarios.side')),
            ],
            options={
                'ordering': ['position'],
            },
        ),
        migrations.CreateModel(
            name='DataSheet',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('report', models.JSONField()),
                ('outdated', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('filed_by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('side', models.OneToOneField(on_delete=django.db.models.deletion.DO_NOTHING, related_name='sheet', to='scenarios.side')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Stance',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('would_simulate', models.BooleanField(default=False)),
                ('would_play', models.BooleanField(default=False)),
                ('battle', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='stances', to='scenarios.battle')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.player')),
                ('stand_in', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.player')),
            ],
        ),
        migrations.CreateModel(
            name='TrackerEntry',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('key', models.CharField(max_length=32)),
                ('arrived', models.PositiveIntegerField()),
                ('position', models.PositiveSmallIntegerField()),
                ('author', models.TextField()),
                ('tap', models.JSONField()),
                ('battle', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='scenarios.battle')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
            ],
            options={
                'ordering': ['arrived', 'position'],
            },
        ),
        migrations.CreateModel(
            name='Abstention',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.player')),
                ('turn', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.turn')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('turn', 'player'), name='one_abstention_per_turn')],
            },
        ),
        migrations.AddConstraint(
            model_name='battle',
            constraint=models.UniqueConstraint(fields=('campaign', 'number'), name='one_battle_per_number'),
        ),
        migrations.AddConstraint(
            model_name='ambush',
            constraint=models.UniqueConstraint(fields=('player', 'turn'), name='one_ambush_a_turn'),
        ),
        migrations.AddConstraint(
            model_name='invitation',
            constraint=models.UniqueConstraint(fields=('challenge', 'roster'), name='one_invitation_per_roster'),
        ),
        migrations.AddConstraint(
            model_name='pickedzone',
            constraint=models.UniqueConstraint(fields=('battle', 'seed'), name='one_zone_per_table'),
        ),
        migrations.AddConstraint(
            model_name='captive',
            constraint=models.UniqueConstraint(condition=models.Q(('fate', 'held')), fields=('warrior',), name='held_by_one_captor'),
        ),
        migrations.AddConstraint(
            model_name='side',
            constraint=models.UniqueConstraint(fields=('battle', 'player'), name='one_side_per_player'),
        ),
        migrations.AddConstraint(
            model_name='postbattle',
            constraint=models.UniqueConstraint(fields=('battle', 'roster'), name='one_post_battle_per_roster'),
        ),
        migrations.AddConstraint(
            model_name='stance',
            constraint=models.UniqueConstraint(fields=('battle', 'player'), name='one_stance_per_side'),
        ),
        migrations.AddConstraint(
            model_name='trackerentry',
            constraint=models.UniqueConstraint(fields=('battle', 'key'), name='one_tracker_entry_per_key'),
        ),
    ]
