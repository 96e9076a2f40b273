#pragma once

#include "core/model/model.h"
#include "core/result/result.h"

/// The edits that might help a design. Whether they do is for the solver to say.
namespace millrace::remedies {

struct RemedyOption {
    QString remedy; ///< The id of the remedy that it belongs to.
    Fix fix;
    Message drawback;
};

/// Ways to set one thing, of which at most one is taken; the mildest first.
using Choice = std::vector<RemedyOption>;

std::vector<Choice> workloadChoices(const Model& model, const Result& result);
std::vector<Choice> stripingChoices(const Model& model, const Result& result);
std::vector<Choice> cablingChoices(const Model& model, const Result& result);

} // namespace millrace::remedies
