#include "ui/export/export_form.h"

#include "core/design/presentation.h"
#include "core/report/prices.h"
#include "core/report/revisions/issue.h"
#include "ui/print/formats/pictures.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTabBar>

namespace millrace::report {

namespace {

QPlainTextEdit* textBox(const QString& text, const QString& hint) {
    auto* box = new QPlainTextEdit(text);
    box->setTabChangesFocus(true);
    box->setPlaceholderText(hint);
    box->setStyleSheet(
        QString("QPlainTextEdit { border: 1px solid %1; border-radius: 6px; background: %2; }"
                "QPlainTextEdit:focus { border-color: %3; }")
            .arg(windowTheme().border.name(), windowTheme().surface.name(), windowTheme().accent.name()));
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    return box;
}

} // namespace

ExportForm::ExportForm(const Design& design, std::function<void()> changed)
    : saved_(*design.proposal), changed_(std::move(changed)), logo_(saved_.logo),
      format_(named(new QComboBox, "format")), holds_(oneLineLabel({}, TextRole::Caption)),
      paper_(named(new QComboBox, "paper")), customer_(named(new QLineEdit(saved_.customer), "customer")),
      author_(named(new QLineEdit(saved_.author), "author")), thumbnail_(new QLabel),
      removeLogo_(named(linkButton(tr("Remove")), "removeLogo")),
      logoError_(named(plainLabel({}, TextRole::Error), "logoError")),
      template_(named(oneLineLabel({}, TextRole::Body), "template")),
      removeTemplate_(named(linkButton(tr("Remove")), "removeTemplate")),
      summary_(named(textBox(saved_.summary, tr("In place of Millrace's sentence on page one")), "summary")),
      notes_(named(textBox(saved_.notes, tr("Your own words, after page one")), "notes")),
      hidePrices_(named(new QCheckBox(tr("&Hide prices")), "hidePrices")),
      showDiscounts_(named(new QCheckBox(tr("Show &discounts")), "showDiscounts")),
      record_(named(new QCheckBox(tr("&Record as revision")), "record")),
      revision_(named(new QLineEdit(nextRevisionName(design)), "revision")) {
    for (const FileFormat& each : fileFormats()) {
        format_->addItem(tr("%1 (.%2)").arg(each.name, each.suffix));
    }
    paper_->addItems({labelOf(Paper::A4), labelOf(Paper::Letter)});
    paper_->setCurrentIndex(saved_.paper == Paper::Letter ? 1 : 0);
    hidePrices_->setChecked(saved_.hidePrices == true);
    showDiscounts_->setChecked(saved_.showDiscounts == true);
    revision_->setAccessibleName(tr("Name of the revision"));
    revision_->setMaxLength(60);

    auto* settings = new QWidget;
    auto* words = new QWidget;
    for (const auto& [title, page] : {std::pair(tr("Settings"), settings), {tr("Your words"), words}}) {
        auto* scroller = new QScrollArea;
        scroller->setWidget(page);
        scroller->setWidgetResizable(true);
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        addTab(scroller, title);
    }
    setDocumentMode(true);
    tabBar()->setDrawBase(false);
    QVBoxLayout* column = columnIn(words, 6, {18, 12, 18, 12});
    for (const auto& [title, box] : {std::pair(tr("&Summary"), summary_), {tr("&Notes"), notes_}}) {
        auto* label = new QLabel(title);
        label->setBuddy(box);
        addAll(column, {label, {box, box == notes_ ? 3 : 1}});
        connect(box, &QPlainTextEdit::textChanged, this, &ExportForm::refresh);
    }
    column = columnIn(settings, 6, {18, 12, 18, 8});
    QLabel* sections = plainLabel(tr("Sections, where they have something to say"), TextRole::Strong);
    column->addLayout(fields());
    addAll(column, {sections, sectionGrid()});
    column->addSpacing(6);
    addAll(column, {hidePrices_, showDiscounts_, addAll(new QHBoxLayout, {record_, revision_})});
    column->addStretch();
    showDiscounts_->setVisible(hasDiscount(design));
    setFixedWidth(settings->minimumSizeHint().width() + 12);

    for (const QComboBox* choice : {format_, paper_}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &ExportForm::refresh);
    }
    for (const QLineEdit* line : {customer_, author_, revision_}) {
        connect(line, &QLineEdit::textChanged, this, &ExportForm::refresh);
    }
    for (const QCheckBox* box : findChildren<QCheckBox*>()) {
        connect(box, &QCheckBox::toggled, this, &ExportForm::refresh);
    }
    logoError_->hide();
    refresh();
}

QLayout* ExportForm::fields() {
    auto* form = fields_ = new QFormLayout;
    form->addRow(tr("&Format"), format_);
    form->addRow(QString(), holds_);
    form->addRow(tr("Template"), templateRow());
    form->addRow(tr("&Paper"), paper_);
    form->addRow(tr("&Customer"), customer_);
    form->addRow(tr("&Author"), author_);
    form->addRow(tr("Logo"), logoRow());
    form->addRow(logoError_);
    return form;
}

QLayout* ExportForm::logoRow() {
    QPushButton* choose = onClick(named(plainButton(tr("Choose…")), "chooseLogo"), this, &ExportForm::chooseLogo);
    removeLogo_->setAutoDefault(false);
    connect(removeLogo_, &QPushButton::clicked, this, [this] {
        logo_.clear();
        refresh();
    });
    QBoxLayout* row = addAll(new QHBoxLayout, {choose, thumbnail_, removeLogo_});
    row->addStretch();
    return row;
}

QWidget* ExportForm::templateRow() {
    QPushButton* choose =
        onClick(named(plainButton(tr("Choose…")), "chooseTemplate"), this, &ExportForm::chooseTemplate);
    removeTemplate_->setAutoDefault(false);
    connect(removeTemplate_, &QPushButton::clicked, this, [this] {
        rememberTemplate(format(), {});
        refresh();
    });
    template_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QWidget;
    addAll(rowIn(row, 6), {choose, {template_, 1}, removeTemplate_});
    return row;
}

void ExportForm::chooseTemplate() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose your firm's template"), QDir::homePath(),
                                                      tr("Templates (%1)").arg(format().templateFilter));
    if (!path.isEmpty()) {
        rememberTemplate(format(), path);
        refresh();
    }
}

QString ExportForm::firmsTemplate() const {
    return rememberedTemplate(format());
}

QLayout* ExportForm::sectionGrid() {
    const std::vector<SectionName> names = sectionNames();
    const int down = static_cast<int>(names.size() + 1) / 2;
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    for (int index = 0; const SectionName& name : names) {
        auto* box =
            named(new QCheckBox(withoutMnemonic(name.appendix ? tr("Appendix: %1").arg(name.title) : name.title)),
                  "section." + name.key);
        box->setChecked(!saved_.omit.contains(name.key));
        grid->addWidget(box, index % down, index / down);
        sections_[name.key] = box;
        ++index;
    }
    return grid;
}

void ExportForm::chooseLogo() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose a logo"), QDir::homePath(),
                                                      tr("Pictures (*.png *.jpg *.jpeg *.svg)"));
    if (path.isEmpty()) {
        return;
    }
    const Outcome<QString> logo = logoFrom(path);
    logo_ = logo.value_or(logo_);
    logoError_->setText(logo ? QString() : logo.error());
    logoError_->setVisible(!logo);
    refresh();
}

void ExportForm::refresh() {
    const FileFormat chosen = format();
    holds_->setText(chosen.holds);
    fields_->setRowVisible(template_->parentWidget(), !chosen.templateFilter.isEmpty());
    template_->setText(firmsTemplate().isEmpty() ? tr("Millrace's own look") : QFileInfo(firmsTemplate()).fileName());
    template_->setToolTip(plainToolTip(firmsTemplate()));
    removeTemplate_->setVisible(!firmsTemplate().isEmpty());
    showDiscounts_->setEnabled(!hidePrices_->isChecked());
    revision_->setEnabled(record_->isChecked());
    for (const auto& [key, box] : sections_) {
        box->setEnabled(chosen.format <= Format::Xlsx);
    }
    paper_->setEnabled(chosen.format <= Format::Xlsx && chosen.format != Format::Pptx && firmsTemplate().isEmpty());
    const QImage image = QImage::fromData(QByteArray::fromBase64(logo_.section(u',', 1).toLatin1()));
    thumbnail_->setPixmap(
        image.isNull() ? QPixmap()
                       : QPixmap::fromImage(image.scaled(110, 26, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    removeLogo_->setVisible(!logo_.isEmpty());
    changed_();
}

Presentation ExportForm::presentation() const {
    Presentation chosen = saved_;
    chosen.customer = customer_->text();
    chosen.author = author_->text();
    chosen.notes = notes_->document()->isModified() ? notes_->toPlainText() : saved_.notes;
    chosen.summary = summary_->document()->isModified() ? summary_->toPlainText() : saved_.summary;
    chosen.logo = logo_;
    if (const Paper paper = paper_->currentIndex() == 0 ? Paper::A4 : Paper::Letter;
        paper != saved_.paper.value_or(Paper::A4)) {
        chosen.paper = paper;
    }
    if (hidePrices_->isChecked() != saved_.hidePrices.value_or(false)) {
        chosen.hidePrices = hidePrices_->isChecked();
    }
    if (showDiscounts_->isChecked() != saved_.showDiscounts.value_or(false)) {
        chosen.showDiscounts = showDiscounts_->isChecked();
    }
    for (const auto& [key, box] : sections_) {
        if (box->isChecked()) {
            chosen.omit.removeAll(key);
        } else if (!chosen.omit.contains(key)) {
            chosen.omit << key;
        }
    }
    return chosen;
}

FileFormat ExportForm::format() const {
    return fileFormats()[static_cast<size_t>(format_->currentIndex())];
}

std::optional<QString> ExportForm::revision() const {
    return record_->isChecked() ? std::optional(revision_->text().simplified()) : std::nullopt;
}

} // namespace millrace::report
