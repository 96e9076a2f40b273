#include "core/edit/pinning.h"

#include "core/base/lists.h"
#include "core/design/node.h"

namespace millrace {

void pinUnit(Design& design, const QString& node, const Pin& pin) {
    unpinUnit(design, node, pin);
    findById(design.nodes, node)->pins.push_back(pin);
}

void unpinUnit(Design& design, const QString& node, const Pin& pin) {
    std::erase_if(findById(design.nodes, node)->pins,
                  [&](const Pin& old) { return old.shelf == pin.shelf && old.number == pin.number; });
    askForRacks(design);
}

void unpinAll(Design& design) {
    for (Node& node : design.nodes) {
        node.pins.clear();
    }
    askForRacks(design);
}

} // namespace millrace
