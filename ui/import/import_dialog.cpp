#include "ui/import/import_dialog.h"

#include "core/base/files.h"
#include "core/base/phrase.h"
#include "core/survey/site_drawing.h"
#include "ui/document/controls.h"
#include "ui/document/document.h"
#include "ui/widgets/page_pieces.h"

#include <QClipboard>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>

#include <QFileInfo>
#include <ranges>

namespace millrace {
namespace {

class ImportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ImportDialog)

public:
    ImportDialog(Document& document, QWidget* parent) : QDialog(parent), document_(document) {
        setObjectName("importDialog");
        setWindowTitle(tr("Import what the site has"));
        resizeWithinScreen(*this, {820, 640});
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Cancel)->setIcon({});
        import_ = named(buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole), "import");
        import_->setProperty("role", "primary");
        connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        const auto paste = [this] { addText(QGuiApplication::clipboard()->text()); };
        connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, this, paste);
        const auto choose = [this] { addFiles(QFileDialog::getOpenFileNames(this, tr("Files from the site"))); };
        const auto clear = [this] {
            files_.clear();
            answers_ = {};
            take({}, {});
        };
        QPushButton* add = onClick(plainButton(tr("Add files…")), this, choose);
        auto* column = new QVBoxLayout(this);
        column->setSpacing(10);
        addAll(column, {addAll(new QHBoxLayout, {{names_, 1},
                                                 onClick(plainButton(tr("Start again")), this, clear),
                                                 onClick(plainButton(tr("Paste")), this, paste),
                                                 add}),
                        error_, rule()});
        QVBoxLayout* page = addScrollingColumn(*column, 6);
        addAll(page, {found_, questions_, remarks_});
        page->addStretch(1);
        column->addWidget(buttons);
        add->setFocus();
    }

    void addFiles(const QStringList& paths) {
        std::vector<SiteFile> more;
        QStringList errors;
        for (const QString& path : paths) {
            if (const Outcome<QByteArray> bytes = readFile(path)) {
                more.push_back({QFileInfo(path).fileName(), *bytes});
            } else {
                errors << bytes.error();
            }
        }
        take(more, errors);
    }

    void addText(const QString& text) { take({{tr("Pasted text %1").arg(++pastes_), text.toUtf8()}}, {}); }

    void accept() override {
        const auto change = [&](Design& design) {
            const Outcome<SiteReview> review = importSite(design, document_.stock(), survey_, answers_);
            return review ? Outcome<>() : Failure(review.error());
        };
        const Outcome<> done = document_.design().nodes.empty() ? document_.rebuild(tr("Import"), change)
                                                                : document_.edit(tr("Import"), change);
        if (done) {
            QDialog::accept();
        } else {
            complain({asSentence(done.error())});
        }
    }

private:
    /// A faulty file is named and left out, so that the others need not be chosen again.
    void take(const std::vector<SiteFile>& more, QStringList errors) {
        for (const SiteFile& file : more) {
            if (const Outcome<Survey> alone = readSurvey({file}); !alone) {
                errors << alone.error();
            } else if (!findBy(files_, &SiteFile::bytes, file.bytes)) {
                files_.push_back(file);
            }
        }
        const Outcome<Survey> survey = readSurvey(files_);
        survey_ = survey.value_or(Survey());
        errors_ = errors + (survey ? QStringList() : QStringList(survey.error()));
        names_->setText(files_.empty() ? tr("No files yet.") : listed(mapped<QStringList>(files_, &SiteFile::name)));
        review();
        ask();
    }

    void complain(const QStringList& errors) {
        error_->setText(errors.join(u'\n'));
        error_->setVisible(!errors.isEmpty());
    }

    static void addSection(QVBoxLayout& column, const QString& heading, const QStringList& sentences) {
        if (!sentences.isEmpty()) {
            column.addSpacing(6);
            addAll(&column, {plainLabel(heading, TextRole::Heading), plainLabel(sentences.join(u'\n'))});
        }
    }

    void review() {
        Design tried = document_.design();
        const Outcome<SiteReview> done = importSite(tried, document_.stock(), survey_, answers_);
        review_ = done.value_or(SiteReview());
        complain(errors_ + (done ? QStringList() : QStringList(asSentence(done.error()))));
        QVBoxLayout& found = refillColumn(*found_);
        addSection(found, tr("Found"),
                   mapped<QStringList>(review_.found, [&](const Message& line) { return document_.worded(line); }));
        if (files_.empty()) {
            addSection(found, tr("Add or paste any of these"),
                       {tr("The output of ibnetdiscover, for switches, hosts and cables."),
                        tr("Slurm's slurm.conf and topology.conf, for nodes, GPUs and memory."),
                        tr("The output of lfs df, beegfs-df or ceph osd df tree, for file systems."),
                        tr("A DLIO workload or a model's config.json, for a workload.")});
            found.addWidget(plainLabel(tr("The manual's page on importing has the commands to send to the site's "
                                          "administrator. Millrace contacts no host."),
                                       TextRole::Muted));
        }
        QVBoxLayout& remarks = refillColumn(*remarks_);
        addSection(remarks, tr("Warnings"), review_.warnings);
        addSection(remarks, tr("Assumed"), review_.assumed);
        addSection(remarks, tr("Unknown"), review_.unknown);
        import_->setEnabled(done && !files_.empty() &&
                            std::ranges::none_of(review_.fabricQuestions, [&](const FabricQuestion& question) {
                                return question.looksLikeCompute && !answers_.carriesStorage.contains(question.file);
                            }));
    }

    QComboBox* fabricChoice(const FabricQuestion& question) {
        auto* box = named(new QComboBox, "fabricUse");
        box->addItems({tr("Storage traffic: draw it"), tr("Only the GPUs' own: leave it out")});
        box->setPlaceholderText(tr("Choose"));
        const auto answer = answers_.carriesStorage.find(question.file);
        const int guess = question.looksLikeCompute ? -1 : 0;
        box->setCurrentIndex(answer == answers_.carriesStorage.end() ? guess : static_cast<int>(!answer->second));
        connect(box, &QComboBox::currentIndexChanged, this, [this, file = question.file](int index) {
            answers_.carriesStorage[file] = index == 0;
            review();
        });
        return box;
    }

    QSpinBox* gpuChoice(const QStringList& hosts) {
        using Answer = std::pair<QStringList, int>;
        auto* box = named(new QSpinBox, "hostGpus");
        box->setRange(-1, 72);
        box->setSpecialValueText(tr("Unknown"));
        const Answer* given = findBy(answers_.gpus, &Answer::first, hosts);
        box->setValue(given ? given->second : -1);
        connect(box, &QSpinBox::valueChanged, this, [this, hosts](int gpus) {
            std::erase_if(answers_.gpus, [&](const Answer& answer) { return answer.first == hosts; });
            if (gpus >= 0) {
                answers_.gpus.emplace_back(hosts, gpus);
            }
            review();
        });
        return box;
    }

    void ask() {
        constexpr size_t mostAsked = 4;
        // An answer whose question another file has settled must not overrule that file.
        const auto settled = std::erase_if(answers_.gpus, [&](const auto& answer) {
            return !findBy(review_.gpuQuestions, &GpuQuestion::hosts, answer.first);
        });
        if (settled > 0) {
            review();
        }
        QVBoxLayout& column = refillColumn(*questions_);
        const auto add = [&](const QString& text, QWidget* field) {
            if (column.isEmpty()) {
                column.addSpacing(6);
                column.addWidget(plainLabel(tr("Questions"), TextRole::Heading));
            }
            field->setAccessibleName(text);
            field->setFixedWidth(270);
            auto* row = new QWidget;
            addAll(new QHBoxLayout(row), {{plainLabel(text), 1}, field})->setContentsMargins({});
            column.addWidget(row);
        };
        for (const FabricQuestion& question : review_.fabricQuestions) {
            add(phrase("What does the fabric of %1 carry?", question.file), fabricChoice(question));
        }
        for (const GpuQuestion& question : review_.gpuQuestions | std::views::take(mostAsked)) {
            add(question.hosts.size() == 1 ? phrase("How many GPUs has %1?", question.hosts.first())
                                           : phrase("How many GPUs has each of the %1 hosts %2?", question.hosts.size(),
                                                    briefList(question.hosts)),
                gpuChoice(question.hosts));
        }
        if (review_.asksUse) {
            auto* use = named(new QComboBox, "modelUse");
            use->addItems({tr("Trained"), tr("Served")});
            use->setCurrentIndex(answers_.serve ? 1 : 0);
            connect(use, &QComboBox::currentIndexChanged, this, [this](int index) {
                answers_.serve = index == 1;
                review();
            });
            add(tr("Is the model trained or served?"), use);
        }
    }

    Document& document_;
    std::vector<SiteFile> files_;
    Survey survey_;
    SiteAnswers answers_;
    SiteReview review_;
    QStringList errors_;
    int pastes_ = 0;
    QLabel* names_ = plainLabel({}, TextRole::Strong);
    QLabel* error_ = named(plainLabel({}, TextRole::Error), "importError");
    QVBoxLayout* found_ = new QVBoxLayout;
    QVBoxLayout* questions_ = new QVBoxLayout;
    QVBoxLayout* remarks_ = new QVBoxLayout;
    QPushButton* import_ = nullptr;
};

} // namespace

bool askToImport(Document& document, const QStringList& paths, const QString& pasted, QWidget* parent) {
    ImportDialog dialog(document, parent);
    dialog.addFiles(paths);
    if (!pasted.isEmpty()) {
        dialog.addText(pasted);
    }
    return dialog.exec() == QDialog::Accepted;
}

} // namespace millrace
