#pragma once

#include "core/base/phrase.h"

namespace millrace {

/// The first `most` items and then "240 more", for a sentence whose list grows with the design.
template <class Text>
QList<Text> abridged(const QList<Text>& items, qsizetype most = 8) {
    return items.size() > most ? items.first(most) << phrase("%1 more", items.size() - most) : items;
}

} // namespace millrace
