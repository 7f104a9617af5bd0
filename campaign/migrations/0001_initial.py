import campaign.models.campaigns
import django.db.models.deletion
import django.utils.timezone
import uuid
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Campaign',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('slug', models.SlugField(max_length=60, unique=True)),
                ('name', models.CharField(max_length=80)),
                ('revision', models.PositiveIntegerField(default=0)),
                ('status', models.CharField(choices=[('mustering', 'Mustering'), ('drafting', 'Choosing homes'), ('running', 'Running'), ('finished', 'Finished')], default='mustering', max_length=12)),
                ('settings', models.JSONField(default=dict)),
                ('house_rules', models.JSONField(default=dict)),
                ('seats', models.PositiveSmallIntegerField(default=4)),
                ('invite_token', models.CharField(default=campaign.models.campaigns.new_token, max_length=32, unique=True)),
                ('hidden_secret', models.CharField(default=campaign.models.campaigns.new_secret, max_length=64)),
                ('seed', models.CharField(blank=True, max_length=40)),
                ('overdue', models.CharField(blank=True, max_length=20)),
                ('verdict', models.TextField(blank=True)),
                ('archived', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Picture',
            fields=[
                ('digest', models.CharField(max_length=64, primary_key=True, serialize=False)),
                ('content', models.BinaryField()),
                ('width', models.PositiveSmallIntegerField()),
                ('height', models.PositiveSmallIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name='Notice',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=120)),
                ('text', models.TextField()),
                ('detail', models.TextField(blank=True)),
                ('due', models.DateTimeField(null=True)),
                ('url', models.CharField(max_length=300)),
                ('icon', models.CharField(max_length=40)),
                ('lasts', models.CharField(choices=[('always', 'Always'), ('while-true', 'While True'), ('each-time', 'Each Time')], default='always', max_length=10)),
                ('lapsed', models.BooleanField(default=False)),
                ('read', models.BooleanField(default=False)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('user', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='OperationRecord',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('kind', models.CharField(max_length=60)),
                ('seat', models.PositiveSmallIntegerField(null=True)),
                ('key', models.CharField(blank=True, max_length=64)),
                ('result', models.CharField(blank=True, max_length=300)),
                ('subject', models.UUIDField(null=True)),
                ('marked', models.JSONField(default=list)),
                ('closes_phase', models.BooleanField(default=False)),
                ('reveals', models.BooleanField(default=False)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('actor', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('cause', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.operationrecord')),
                ('undoes', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.operationrecord')),
                ('undone_by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.operationrecord')),
            ],
        ),
        migrations.CreateModel(
            name='LogEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('turn', models.PositiveSmallIntegerField()),
                ('phase', models.CharField(blank=True, max_length=12)),
                ('text', models.TextField()),
                ('actor_name', models.CharField(blank=True, max_length=150)),
                ('acted_for', models.CharField(blank=True, max_length=150)),
                ('rules', models.JSONField(default=list)),
                ('dice', models.JSONField(default=list)),
                ('icon', models.CharField(blank=True, max_length=40)),
                ('headline', models.BooleanField(default=False)),
                ('topic', models.CharField(blank=True, max_length=80)),
                ('witnesses', models.CharField(blank=True, max_length=200)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('operation', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='log', to='campaign.operationrecord')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='JournalEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('action', models.CharField(choices=[('create', 'Create'), ('change', 'Change'), ('delete', 'Delete'), ('rely', 'Rely'), ('refer', 'Refer'), ('alter', 'Alter')], max_length=6)),
                ('table', models.CharField(max_length=60)),
                ('row', models.UUIDField(db_index=True)),
                ('before', models.JSONField(null=True)),
                ('after', models.JSONField(null=True)),
                ('operation', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='journal', to='campaign.operationrecord')),
            ],
        ),
        migrations.CreateModel(
            name='DiceSecret',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('turn', models.PositiveSmallIntegerField()),
                ('edition', models.PositiveSmallIntegerField(default=1)),
                ('revealed', models.BooleanField(default=False)),
                ('secret', models.CharField(default=campaign.models.campaigns.new_secret, max_length=64)),
                ('fingerprint', models.CharField(max_length=64)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('operation', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.operationrecord')),
            ],
        ),
        migrations.CreateModel(
            name='Organiser',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('user', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Outlet',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('webhook', models.CharField(blank=True, max_length=300)),
                ('closed', models.BooleanField(default=False)),
                ('ready_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('taken_until', models.DateTimeField(null=True)),
                ('failures', models.PositiveIntegerField(default=0)),
                ('trouble', models.TextField(blank=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('user', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Outgoing',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=120)),
                ('line', models.TextField(blank=True)),
                ('expires', models.DateTimeField(null=True)),
                ('state', models.CharField(choices=[('waiting', 'Waiting'), ('sent', 'Sent'), ('dropped', 'Dropped'), ('failed', 'Failed')], db_index=True, default='waiting', max_length=8)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('notice', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaign.notice')),
                ('outlet', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='outgoing', to='campaign.outlet')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Player',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('seat', models.PositiveSmallIntegerField()),
                ('name', models.CharField(max_length=150)),
                ('colour', models.CharField(max_length=20)),
                ('emblem', models.CharField(max_length=40)),
                ('list_key', models.CharField(blank=True, max_length=60)),
                ('claim_token', models.CharField(default=campaign.models.campaigns.new_token, max_length=32, unique=True)),
                ('offered', models.BooleanField(default=False)),
                ('won', models.BooleanField(default=False)),
                ('computer', models.CharField(blank=True, choices=[('sensible', 'Sensible'), ('random', 'Moves at random')], max_length=8)),
                ('withdrawn', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('user', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'ordering': ['seat'],
            },
        ),
        migrations.CreateModel(
            name='Purse',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('kind', models.CharField(choices=[('fund', 'territory fund'), ('treasury', 'treasury')], max_length=8)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='purses', to='campaign.player')),
            ],
        ),
        migrations.CreateModel(
            name='LedgerLine',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('turn', models.PositiveSmallIntegerField()),
                ('gold', models.IntegerField(default=0)),
                ('shards', models.IntegerField(default=0)),
                ('reason', models.TextField()),
                ('detail', models.TextField(blank=True)),
                ('rule', models.CharField(blank=True, max_length=12)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('operation', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='ledger', to='campaign.operationrecord')),
                ('purse', models.ForeignKey(db_constraint=False, on_delete=django.db.models.deletion.DO_NOTHING, related_name='lines', to='campaign.purse')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Roll',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('turn', models.PositiveSmallIntegerField()),
                ('key', models.TextField()),
                ('dice', models.CharField(max_length=20)),
                ('faces', models.JSONField()),
                ('real', models.BooleanField()),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('operation', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='rolls', to='campaign.operationrecord')),
                ('secret', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='rolls', to='campaign.dicesecret')),
            ],
        ),
        migrations.CreateModel(
            name='Round',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('revision', models.PositiveIntegerField(default=0)),
                ('stage', models.CharField(blank=True, max_length=20)),
                ('due', models.DateTimeField(null=True)),
                ('paused', models.BooleanField(default=False)),
                ('reminder', models.CharField(blank=True, max_length=60)),
                ('remind_at', models.DateTimeField(null=True)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('campaign', models.OneToOneField(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='Sequence',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('task', models.CharField(max_length=60)),
                ('key', models.CharField(max_length=120)),
                ('title', models.TextField()),
                ('url', models.CharField(max_length=300)),
                ('queue', models.JSONField(default=list)),
                ('state', models.JSONField(default=dict)),
                ('answers', models.JSONField(default=dict)),
                ('auto_roll', models.BooleanField(default=False)),
                ('done', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.player')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Prompt',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('number', models.PositiveIntegerField()),
                ('kind', models.CharField(choices=[('roll', 'Roll'), ('choice', 'Choice'), ('words', 'Words'), ('ruling', 'Ruling')], max_length=6)),
                ('name', models.CharField(max_length=120)),
                ('key', models.TextField()),
                ('text', models.TextField()),
                ('rule', models.CharField(blank=True, max_length=12)),
                ('dice', models.CharField(blank=True, max_length=20)),
                ('options', models.JSONField(default=list)),
                ('pick', models.PositiveSmallIntegerField(default=1)),
                ('url', models.CharField(blank=True, max_length=300)),
                ('task', models.CharField(blank=True, max_length=60)),
                ('subject', models.UUIDField(null=True)),
                ('answer', models.JSONField(null=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.player')),
                ('sequence', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='prompts', to='campaign.sequence')),
            ],
            options={
                'ordering': ['number', 'key'],
            },
        ),
        migrations.CreateModel(
            name='SharedLink',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('token', models.CharField(default=campaign.models.campaigns.new_token, max_length=32, unique=True)),
                ('campaign', models.OneToOneField(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='Turn',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ('number', models.PositiveSmallIntegerField()),
                ('phase', models.CharField(choices=[('movement', 'Movement'), ('combat', 'Combat'), ('diplomacy', 'Diplomacy')], default='movement', max_length=12)),
                ('closing', models.BooleanField(default=False)),
                ('initiative', models.JSONField(default=list)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='Work',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('task', models.CharField(max_length=60)),
                ('subject', models.UUIDField()),
                ('state', models.CharField(choices=[('pending', 'Pending'), ('done', 'Done'), ('stale', 'Stale'), ('failed', 'Failed')], db_index=True, default='pending', max_length=8)),
                ('error', models.TextField(blank=True)),
                ('enqueued_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.campaign')),
                ('cause', models.ForeignKey(on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='campaign.operationrecord')),
            ],
        ),
        migrations.AddConstraint(
            model_name='notice',
            constraint=models.UniqueConstraint(fields=('campaign', 'user', 'key'), name='a_notice_is_given_once'),
        ),
        migrations.AddIndex(
            model_name='operationrecord',
            index=models.Index(fields=['campaign', 'actor', 'number'], name='campaign_op_campaig_504960_idx'),
        ),
        migrations.AddIndex(
            model_name='operationrecord',
            index=models.Index(fields=['campaign', 'kind', 'number'], name='campaign_op_campaig_284a23_idx'),
        ),
        migrations.AddIndex(
            model_name='operationrecord',
            index=models.Index(condition=models.Q(('closes_phase', True)), fields=['campaign', 'number'], name='phase_closings'),
        ),
        migrations.AddConstraint(
            model_name='operationrecord',
            constraint=models.UniqueConstraint(fields=('campaign', 'number'), name='one_operation_per_revision'),
        ),
        migrations.AddConstraint(
            model_name='operationrecord',
            constraint=models.UniqueConstraint(condition=models.Q(('key', ''), _negated=True), fields=('campaign', 'key'), name='a_key_acts_once'),
        ),
        migrations.AddIndex(
            model_name='logentry',
            index=models.Index(fields=['campaign', 'id'], name='campaign_lo_campaig_e6031d_idx'),
        ),
        migrations.AddIndex(
            model_name='logentry',
            index=models.Index(fields=['campaign', 'turn'], name='campaign_lo_campaig_504625_idx'),
        ),
        migrations.AddIndex(
            model_name='logentry',
            index=models.Index(fields=['campaign', 'topic'], name='campaign_lo_campaig_4e0045_idx'),
        ),
        migrations.AddIndex(
            model_name='logentry',
            index=models.Index(fields=['campaign', 'operation'], name='campaign_lo_campaig_bf7a8b_idx'),
        ),
        migrations.AddConstraint(
            model_name='dicesecret',
            constraint=models.UniqueConstraint(fields=('campaign', 'turn', 'edition'), name='one_secret_per_edition'),
        ),
        migrations.AddConstraint(
            model_name='organiser',
            constraint=models.UniqueConstraint(fields=('campaign', 'user'), name='one_organiser_row_per_user'),
        ),
        migrations.AddConstraint(
            model_name='outlet',
            constraint=models.UniqueConstraint(fields=('campaign', 'user'), name='one_outlet_per_person'),
        ),
        migrations.AddConstraint(
            model_name='outlet',
            constraint=models.UniqueConstraint(condition=models.Q(('user', None)), fields=('campaign',), name='one_webhook'),
        ),
        migrations.AddConstraint(
            model_name='outgoing',
            constraint=models.UniqueConstraint(fields=('outlet', 'key'), name='news_goes_out_once'),
        ),
        migrations.AddConstraint(
            model_name='player',
            constraint=models.UniqueConstraint(fields=('campaign', 'seat'), name='one_player_per_seat'),
        ),
        migrations.AddConstraint(
            model_name='player',
            constraint=models.UniqueConstraint(fields=('campaign', 'user'), name='one_seat_per_user'),
        ),
        migrations.AddConstraint(
            model_name='purse',
            constraint=models.UniqueConstraint(condition=models.Q(('kind', 'fund')), fields=('player',), name='one_fund_per_player'),
        ),
        migrations.AddIndex(
            model_name='ledgerline',
            index=models.Index(fields=['purse', 'turn', 'gold', 'shards'], name='campaign_le_purse_i_ca853d_idx'),
        ),
        migrations.AddIndex(
            model_name='roll',
            index=models.Index(fields=['campaign', 'secret', 'turn'], name='campaign_ro_campaig_61679b_idx'),
        ),
        migrations.AddIndex(
            model_name='prompt',
            index=models.Index(condition=models.Q(('answer__isnull', True)), fields=['campaign', 'player'], name='open_prompts'),
        ),
        migrations.AddConstraint(
            model_name='turn',
            constraint=models.UniqueConstraint(fields=('campaign', 'number'), name='one_turn_per_number'),
        ),
        migrations.AddIndex(
            model_name='work',
            index=models.Index(fields=['campaign', 'state'], name='campaign_wo_campaig_ef3c6a_idx'),
        ),
    ]
