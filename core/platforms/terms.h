#pragma once

#include <QString>

namespace millrace {

/// What the people who run a platform call its parts.
struct PlatformTerms {
    QString metadataServers;
    QString metadataTargets;
    QString dataServers;
    QString dataTargets;
    QString gateways;
    QString metadataServer{}; ///< One of them, inside a sentence.
    QString takeoverDrill{};  ///< Empty where nothing is special, as is the next.
    QString queueAdvice{};    ///< For a client that is slow.
};

/// Plain words, for a type that has none of its own.
PlatformTerms termsOf(const QString& type);

} // namespace millrace
