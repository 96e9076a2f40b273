#pragma once

#include "core/present/exhibits.h"
#include "core/present/render.h"
#include "core/report/racks/elevation.h"
#include "core/report/solved_design.h"

class QDate;

/// The proposal as data, free of any page size or file format.
namespace millrace::report {

struct Heading {
    Message text;
};

struct Paragraph {
    Message text;
    Message label;          ///< Set beside the text: "Pass mark".
    bool withNext = false;  ///< Makes no sense without the block after it.
    Mark mark = Mark::None; ///< Before the label.
};

struct Recommendation {
    Mark mark = Mark::None;
    Message headline;
    Message sentence;
};

struct Figures {
    std::vector<Fact> facts;
};

/// Lines for a shell.
struct Command {
    QString text;
};

/// The drawing of the design.
struct Drawing {};

/// The drawings of several designs, side by side.
struct Drawings {
    struct Entry {
        Message title;
        SolvedDesign subject;
    };
    std::vector<Entry> drawings;
};

/// The ways that requests take through a platform: boxes on a grid, joined by arrows from left to right.
struct Paths {
    struct Box {
        Message title;
        Messages lines;
        int column = 0;
        int row = 0;
        int rows = 1; ///< More where several ways pass through it.
        Tone tone = Tone::Plain;
    };
    /// Level, from one of `boxes` to one further right.
    struct Arrow {
        size_t from = 0;
        size_t to = 0;
        int row = 0;
        Message label;
    };
    Message title;
    QStringList rows; ///< What each way carries: "Metadata".
    std::vector<Box> boxes;
    std::vector<Arrow> arrows;
};

using Block = std::variant<Heading, Paragraph, Recommendation, Figures, Table, BarChart, StepChart, Command, Drawing,
                           Drawings, Paths, Elevations>;
using Blocks = std::vector<Block>;

/// A table without rows is left out.
void addIfFilled(Blocks& blocks, Table table);

/// "3 March 2027"
QString dateText(const QDate& date);

struct Section {
    QString title;
    Blocks blocks;
    QString key; ///< One of `sectionNames`; it never changes, since designs save it.
    bool appendix = false;
};

/// One exhibit to present, under a title that says what it shows.
struct Slide {
    Message title;
    Block content; ///< A table, a chart or a picture.
    Message caption;
    Message notes; ///< For the speaker.
};

struct Proposal {
    QString title;
    QString date;
    Blocks summary;                ///< Page one, for someone who reads nothing else.
    std::vector<Section> sections; ///< The appendices come last.
    std::vector<Slide> slides;
    QString kind; ///< Above the title: "Storage proposal".
    QString customer;
    QString author;
    QString revision;
    QByteArray logo; ///< The bytes of a PNG or JPEG file.
    Paper paper = Paper::A4;
    Style style; ///< For all its messages.
    bool discountsShown = false;
    SolvedDesign subject;  ///< What its diagram and its spreadsheets are made from.
    bool compares = false; ///< It is about several designs, on wide pages, and has no `subject`.
    Message forAuthor;     ///< What the architect should know before sending it. It is never printed.

    /// "3. Capacity", "Appendix A. Further figures"
    QStringList numberedTitles() const;
};

struct SectionName {
    QString key;
    QString title;
    bool appendix = false;
};

/// Every section that a proposal can have, in order.
std::vector<SectionName> sectionNames();

/// Sections with nothing to say are left out, as are those that the design omits.
Proposal proposalOf(const Design& typed, const Result& solved, const QDate& date, bool binarySizes = false);

} // namespace millrace::report
