"""Which recordings make up the papers' experiments."""

from collections import Counter
from collections.abc import Sequence

from ...protocol.errors import InputError, unknown_name
from ..datasets.labelled import LabelledRecording

AGGREGATE = "aggregate"
PAPER_SUBJECT, PAPER_ACTION = "s09", "a04"


def _choose(kind: str, names: list[str], asked: str | None, papers: str) -> str:
    if asked is not None and asked not in names:
        raise unknown_name(kind, asked, dict.fromkeys(names))
    return asked or (papers if papers in names else Counter(names).most_common(1)[0][0])


def plan(
    recordings: Sequence[LabelledRecording],
    subject: str | None = None,
    action: str | None = None,
    everything: bool = False,
) -> dict[str, list[LabelledRecording]]:
    """Each experiment's recordings, and last the `AGGREGATE` of all that are to be played.

    The two experiments take the first repetition of each action by each subject. Recordings that have no subject and
    action are all played.
    """
    firsts = list({(one.subject, one.action): one for one in reversed(recordings) if one.subject}.values())[::-1]
    experiments: dict[str, list[LabelledRecording]] = {}
    if (subject or action) and not firsts:
        raise InputError("--subject and --action are for MHAD, CAD-60 and studio; these recordings have neither")
    if firsts:
        action = _choose("action", [str(one.action) for one in firsts], action, PAPER_ACTION)
        subject = _choose("subject", [str(one.subject) for one in firsts], subject, PAPER_SUBJECT)
        experiments[f"all subjects, {action}"] = [one for one in firsts if one.action == action]
        experiments[f"all actions, {subject}"] = [one for one in firsts if one.subject == subject]
    chosen = {one.name for own in experiments.values() for one in own}
    return experiments | {AGGREGATE: [one for one in recordings if everything or one.name in chosen or not one.subject]}
