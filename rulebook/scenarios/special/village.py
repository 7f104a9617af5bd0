from rulebook.postbattle.aftermath import Kinds
from rulebook.scenarios.logic import Logic


class VillageLogic(Logic):
    pass


KINDS: Kinds = {}
