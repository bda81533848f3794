"""The lists' ships and options, as rows of the rules reference's tables."""

from rules.fleet.forces.lists import find_list


def row(*cells):
    return "| " + " | ".join(str(cell) for cell in cells) + " |"


def hulls(list_id):
    source = find_list(list_id)
    return [entry for entry in source.catalogue.entries if entry.name in source.hulls]


def ship_rows(list_id):
    for entry in hulls(list_id):
        card, hull = entry.cards[0], find_list(list_id).hulls[entry.name]
        kind = hull.type.title() if hull.grade == hull.name else hull.grade
        weapons = "; ".join(f"{line.label} {line.value.split(' · fi')[0]}" for line in card.weapons)
        stats = [stat.value for stat in card.stats]
        yield row(entry.name, entry.cost, kind, *stats, *filter(None, [weapons]))


def option_rows(list_id):
    for entry in hulls(list_id):
        for choice in entry.choices:
            if choice.rule == find_list(list_id).yard.option_rule:
                yield row(entry.name, choice.name, f"{choice.cost}".replace("-", "−"), choice.note)
