from rulebook.postbattle.aftermath import Kinds
from rulebook.scenarios.logic import Logic


class AmbuscadeLogic(Logic):
    pass


KINDS: Kinds = {}
