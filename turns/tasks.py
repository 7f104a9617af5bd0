from campaign.work import work_task
from turns import resolving
from turns.disbanding import clearing, ending
from turns.seats.standing_in import seat_taken_up
from turns.steward.task import look
from warbands.afresh import FOUNDED
from warbands.stepping import COLLAPSED

__all__ = ["look", "seat_taken_up"]

work_task("turns.move-ready-players")(resolving.move_ready_players)
work_task("turns.close-movement")(resolving.close_movement)
work_task("turns.open-combat")(resolving.open_combat)
work_task("turns.close-combat")(resolving.close_combat)
work_task("turns.open-diplomacy")(resolving.open_diplomacy)
work_task("turns.close-diplomacy")(resolving.close_diplomacy)
work_task(COLLAPSED)(ending.warband_collapsed)
work_task(FOUNDED)(clearing.warband_founded)
