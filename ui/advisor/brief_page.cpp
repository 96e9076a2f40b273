#include "ui/advisor/brief_page.h"

#include "core/base/phrase.h"
#include "core/design/site.h"
#include "core/edit/arrange.h"
#include "ui/advisor/allowed_parts.h"
#include "ui/advisor/brief_entries.h"
#include "ui/document/document.h"
#include "ui/inspector/form.h"
#include "ui/widgets/typed_text.h"

#include <QJsonDocument>
#include <QLineEdit>

namespace millrace {
namespace {

using Topic = BriefProblem::Topic;

constexpr int pageWidth = 1200;

/// Returns a row that is centred in `parent` and no wider than the page.
QHBoxLayout* centredRow(QBoxLayout& parent) {
    auto* middle = new QWidget;
    middle->setMaximumWidth(pageWidth);
    auto* outer = new QHBoxLayout;
    outer->addStretch();
    outer->addWidget(middle, 1);
    outer->addStretch();
    parent.addLayout(outer);
    return rowIn(middle, 16);
}

QVBoxLayout& addCard(QVBoxLayout& column, const QString& title, const QString& lead) {
    auto* card = named(new QFrame(column.parentWidget()), "card");
    column.addWidget(card);
    QVBoxLayout* inside = columnIn(card, 5, {16, 14, 16, 14});
    addAll(inside, {plainLabel(title, TextRole::Heading), plainLabel(lead, TextRole::Caption)});
    inside->addSpacing(6);
    return *inside;
}

} // namespace

BriefPage::BriefPage(Document& document, QWidget* parent)
    : QFrame(parent), document_(document), answers_(usualAnswers(document.stock())),
      allowed_(new AllowedParts(document.stock())), refusal_(plainLabel({}, TextRole::Error)),
      kept_(plainLabel({}, TextRole::Caption)) {
    setObjectName("briefPage");
    QVBoxLayout* whole = columnIn(this, 0);
    QVBoxLayout* page = addScrollingColumn(*whole, 4, {24, 18, 24, 12});

    centredRow(*page)->addWidget(plainLabel(tr("New from a brief"), TextRole::Title));
    centredRow(*page)->addWidget(
        plainLabel(tr("Say what must run, and every platform in the catalog is sized for it. The answers are examples: "
                      "change what you know, with units."),
                   TextRole::Muted));
    page->addSpacing(10);
    QHBoxLayout* row = centredRow(*page);
    page->addStretch(1);
    std::array<QVBoxLayout*, 3> columns{};
    for (QVBoxLayout*& column : columns) {
        auto* holder = new QWidget;
        holder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        column = columnIn(holder, 16);
        row->addWidget(holder, 1);
    }
    addQuestions(columns);
    for (QVBoxLayout* column : columns) {
        column->addStretch();
    }
    whole->addWidget(makeFooter());
    auto* gpus = findChild<QLineEdit*>("gpus");
    gpus->selectAll();
    setFocusProxy(gpus);
    showJob();
    replay(QByteArray(document.unsentAnswers()));
    refresh();
}

void BriefPage::noteAnswer(const QString& key, const QStringList& values) {
    journal_.append(QJsonArray::fromStringList(QStringList(key) + values));
    document_.setUnsentAnswers(QJsonDocument(journal_).toJson(QJsonDocument::Compact));
    unsent_ = true;
    refresh();
}

void BriefPage::replay(const QByteArray& journal) {
    for (const auto& answer : QJsonDocument::fromJson(journal).array()) {
        const QStringList words = answer.toVariant().toStringList();
        // A copy, since choosing a preset makes the job's questions anew.
        if (const auto assign = assigners_[words.value(0)]) {
            std::ignore = assign(words.mid(1));
        }
    }
}

void BriefPage::addQuestions(const std::array<QVBoxLayout*, 3>& columns) {
    const BriefEntries entries(answers_, document_);
    const auto onPremises = [this] { return !answers_.site.cloud; };
    const auto hasSwitches = [this] { return !answers_.switchModel.isEmpty(); };
    const auto hasServers = [this] { return !answers_.serverModel.isEmpty(); };

    QVBoxLayout& gpus =
        addCard(*columns[0], tr("GPUs"), tr("They count as owned: only storage and fabric are priced."));
    addForm(gpus, entries.gpus());
    addProblem(gpus, Topic::Gpus);

    QVBoxLayout& owned =
        addCard(*columns[0], tr("What you own"), tr("With no switches, a fabric is bought and cabled."));
    conditional_.emplace_back(owned.parentWidget(), onPremises);
    addForm(owned, {entries.switchModel()});
    addForm(owned, entries.switches(), hasSwitches);
    addForm(owned, {entries.own("lossless")},
            [=, this] { return hasSwitches() && ownedNetworkOf(answers_, document_.stock()) == Network::Roce; });
    Entry fabric = entries.site({"network"}).front();
    fabric.info.key = "new_fabric";
    addForm(owned, {fabric}, [=] { return !hasSwitches(); });
    addForm(owned, {entries.storageModel()});
    addForm(owned, {entries.own("storage_units")}, [this] { return !answers_.storageModel.isEmpty(); });
    addForm(owned, {entries.serverModel()});
    addForm(owned, {entries.own("servers")}, hasServers);
    addForm(owned, {entries.own("server_cables")}, [=] { return hasServers() && hasSwitches(); });
    addProblem(owned, Topic::Owned);

    QVBoxLayout& job =
        addCard(*columns[1], tr("The job"), tr("A deadline, a read per GPU or a target sets the speed."));
    Entry preset = entries.preset();
    preset.assign = [this, assign = preset.assign](const QStringList& values) {
        const Outcome<> assigned = assign(values);
        restoreTypedFigures();
        showJob();
        return assigned;
    };
    addForm(job, {preset});
    job.addWidget(kept_);
    kept_->hide();
    addProblem(job, Topic::Job);
    job_ = columnIn(new QWidget, 0);
    job.addWidget(job_->parentWidget());

    addOtherJobs(*columns[0], entries);

    QVBoxLayout& limits = addCard(*columns[2], tr("Limits"), tr("On what is added, such as $2 M or 6 kW."));
    addForm(limits, entries.site({"budget", "currency", "term"}));
    addForm(limits, entries.site({"power", "rack_units"}), onPremises);
    addForm(limits, entries.site({"max_new_platforms"}));
    addForm(limits, {entries.media()});
    addForm(limits, entries.site({"vendors", "prefer_appliances"}));
    limits.addWidget(allowed_);
    addForm(addCard(*columns[2], tr("Needs"), tr("An option that misses one is rejected, but still priced.")),
            {entries.needs()});
    assigners_["allow"] = [this](const QStringList& ids) {
        answers_.site.allow = ids;
        noteAnswer("allow", ids);
        return Outcome<>();
    };
    connect(allowed_, &AllowedParts::chosen, this,
            [this](const QStringList& ids) { std::ignore = assigners_["allow"](ids); });
}

void BriefPage::addOtherJobs(QVBoxLayout& column, const BriefEntries& entries) {
    QVBoxLayout& card = addCard(column, tr("More jobs"), tr("They run at the same time, with the same needs."));
    for (size_t index = 0; index < answers_.otherJobs.size(); ++index) {
        const OtherJob& job = answers_.otherJobs[index];
        const auto chosen = [&job] { return !job.preset.isEmpty(); };
        const std::vector<Entry> asked = entries.otherJob(index);
        addForm(card, {asked[0]},
                [=, this] { return index == 0 || chosen() || !answers_.otherJobs[index - 1].preset.isEmpty(); });
        addForm(card, {asked[1]}, chosen);
        addForm(card, {asked[2]}, [&job, chosen] { return chosen() && !job.gpuModel.isEmpty(); });
        addForm(card, {asked[3], asked[4]}, chosen);
    }
    addProblem(card, Topic::OtherJobs);
}

void BriefPage::addForm(QVBoxLayout& card, std::vector<Entry> entries, Condition shown) {
    for (Entry& entry : entries) {
        entry.assign = assigners_[entry.info.key] = [this, key = entry.info.key,
                                                     assign = entry.assign](const QStringList& values) {
            const Outcome<> assigned = assign(values);
            if (assigned) {
                noteAnswer(key, values);
            }
            return assigned;
        };
    }
    auto* form = new Form(entries, Form::Folding::Advanced, card.parentWidget());
    card.addWidget(form);
    if (shown) {
        conditional_.emplace_back(form, std::move(shown));
    }
}

void BriefPage::addProblem(QVBoxLayout& card, Topic topic) {
    problems_[topic] = named(plainLabel({}, TextRole::Error), "problem");
    card.addWidget(problems_[topic]);
}

QWidget* BriefPage::makeFooter() {
    QPushButton* leave = onClick(named(plainButton(tr("Back to the canvas")), "leaveBrief"), this, &BriefPage::left);
    QPushButton* go = onClick(named(primaryButton(tr("Find designs")), "sendBrief"), this, &BriefPage::send);
    go->setShortcut(tr("Ctrl+Return"));
    go->setToolTip(go->shortcut().toString(QKeySequence::NativeText));
    refusal_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* footer = named(new QFrame, "footer");
    addAll(centredRow(*columnIn(footer, 0, {24, 10, 24, 10})), {leave, {refusal_, 1}, go});
    return footer;
}

void BriefPage::restoreTypedFigures() {
    QStringList labels;
    for (const Field<Workload>& field : fieldsOf<Workload>()) {
        if (const auto typed = typed_.find(field.key);
            typed != typed_.end() && field.assign(answers_.job, typed->second)) {
            labels << phrase(field.label);
        }
    }
    kept_->setText(tr("Kept as you typed: %1.").arg(labels.join(", ")));
    kept_->setVisible(!labels.isEmpty());
}

void BriefPage::showJob() {
    // Built afresh, so that a rare field that the preset sets is not folded away.
    clearColumn(*job_);
    std::vector<Entry> entries = BriefEntries(answers_, document_).job();
    for (Entry& entry : entries) {
        entry.assign = [this, key = entry.info.key, assign = entry.assign](const QStringList& values) {
            const Outcome<> assigned = assign(values);
            if (assigned && values.isEmpty()) {
                typed_.erase(key);
                kept_->hide();
            } else if (assigned) {
                typed_[key] = values;
            }
            return assigned;
        };
    }
    addForm(*job_, std::move(entries));
    auto* previous = findChild<QWidget*>("preset");
    for (QWidget* next : job_->itemAt(0)->widget()->findChildren<QWidget*>()) {
        if ((next->focusPolicy() & Qt::TabFocus) != 0 && next->window() == window()) {
            setTabOrder(std::exchange(previous, next), next);
        }
    }
}

void BriefPage::refresh() {
    for (Form* form : findChildren<Form*>()) {
        form->refresh();
    }
    for (const auto& [widget, shown] : conditional_) {
        widget->setVisible(shown());
    }
    allowed_->present(answers_.site);
    const auto brief = briefFrom(answers_, document_.stock());
    for (const auto& [topic, label] : problems_) {
        label->setText(!brief && brief.error().topic == topic ? asSentence(brief.error().text) : QString());
        label->setVisible(!label->text().isEmpty());
    }
    refusal_->clear();
}

void BriefPage::send() {
    commitTypedText();
    const auto brief = briefFrom(answers_, document_.stock());
    if (!brief || std::ranges::any_of(findChildren<Form*>(),
                                      [](const Form* form) { return form->isVisible() && form->hasErrors(); })) {
        refusal_->setText(brief ? tr("First mend the answer that is marked above.") : asSentence(brief.error().text));
        return;
    }
    const Outcome<> edited = document_.edit(tr("Fill in the brief"), [&](Design& design) {
        design = *brief;
        return Outcome<>();
    });
    if (!edited) {
        refusal_->setText(asSentence(edited.error()));
        return;
    }
    sent_ = *brief;
    unsent_ = false;
    document_.setUnsentAnswers({});
    emit sent();
}

bool BriefPage::describesDesign() const {
    if (!sent_) {
        return document_.design() == Design();
    }
    Design drawn = document_.design();
    tidyLayout(drawn);
    const bool samePlace = drawn.site->cloud == sent_->site->cloud;
    *drawn.site = *sent_->site;
    drawn.title = sent_->title;
    // Allowing a part may copy it in.
    return samePlace && (drawn == *sent_ || (complete(drawn, document_.stock()) && drawn == *sent_));
}

void BriefPage::resume() {
    if (sent_ && !unsent_ && describesDesign()) {
        answers_.site = *document_.design().site;
        if (document_.design().title != sent_->title) {
            answers_.title = document_.design().title;
        }
        refresh();
    }
}

} // namespace millrace
