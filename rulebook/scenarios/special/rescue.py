from rulebook.postbattle.aftermath import Kinds
from rulebook.scenarios.logic import Logic


class RescueLogic(Logic):
    pass


KINDS: Kinds = {}
