#pragma once

#include "core/present/focus.h"

/// What to do once the storage runs. Each focus has a workload and its platform.
namespace millrace::report {

struct OperatingAdvice {
    QString subject;
    Message advice;

    bool operator==(const OperatingAdvice&) const = default;
};

/// A symptom, and what to try.
std::vector<OperatingAdvice> tuningAdvice(const std::vector<Focus>& jobs);

/// What to watch, and when to raise an alert.
std::vector<OperatingAdvice> monitoringAdvice(const std::vector<Focus>& jobs);

} // namespace millrace::report
