from typing import Any

from django.core.management import CommandError, CommandParser

from accounts.models import User
from accounts.recovery import give_random_password
from cometfall.data_folder import prepare_database
from cometfall.management.base import SiteCommand


class Command(SiteCommand):
    help = (
        "Give an account a new random password, and print it. This is how the site's owner gets back in; "
        "for anybody else, the owner can make a link on the Accounts page."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME", nargs="+", help="the account's name, in any case")

    def handle(self, *args: Any, **options: Any) -> None:
        prepare_database()
        name = " ".join(options["name"])
        try:
            user = User.objects.get_by_natural_key(name)
        except User.DoesNotExist:
            owner = User.objects.filter(owns_site=True).first()
            hint = f"The site's owner is {owner.username!r}." if owner else "Nobody owns this site yet."
            raise CommandError(f"No account is named {name!r}. {hint}") from None
        self.stdout.write(f"New password for {user.username}: {give_random_password(user)}")
        self.stdout.write("Sign in with it, then choose your own on your account page.")
