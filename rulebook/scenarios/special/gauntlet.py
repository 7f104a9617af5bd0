from rulebook.postbattle.aftermath import Kinds
from rulebook.scenarios.logic import Logic


class GauntletLogic(Logic):
    pass


KINDS: Kinds = {}
