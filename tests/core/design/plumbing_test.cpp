#include "core/base/digits.h"
#include "core/base/files.h"
#include "core/design/design_file.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/edit/leaf_sizing.h"
#include "core/present/result_json.h"
#include "core/solve/solve.h"
#include "tests/support/designs.h"

#include <QStringEncoder>

using namespace millrace;
using namespace millrace::test;

namespace {

/// Sets each default that can be typed, and returns the keys of those that change the result.
template <class Owner>
QStringList untrueDefaults(const Design& design, const std::function<Owner&(Design&)>& ownerIn, int& tried) {
    QStringList keys;
    const QByteArray before = resultJson(solve(design, {.failures = false}));
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        Design spelt = design;
        const bool applies = !std::same_as<Owner, Workload> || hasField(Work::Training, field.key);
        if (applies && field.shape != Shape::Flag && field.refers == Refers::Nothing && !field.fallback.isEmpty() &&
            field.values(ownerIn(spelt)).isEmpty() && field.assign(ownerIn(spelt), {field.fallback})) {
            ++tried;
            keys << (resultJson(solve(spelt, {.failures = false})) == before ? QStringList() : QStringList{field.key});
        }
    }
    return keys;
}

} // namespace

class PlumbingTest : public QObject {
    Q_OBJECT

private slots:
    void textIsReadAsItWasSaved() {
        const QString prose =
            "// Zürich: " + QString("The customer asked that the cluster be ready in the spring. ").repeated(40);
        const QString list = "id;Price (£);Note\nnvidia-qm9700;40000;Müller – 5 €\n";
        for (const QString& text : {prose, list}) {
            for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252"}) {
                QCOMPARE(decodeText(QStringEncoder(encoding)(text)), text);
            }
            QCOMPARE(decodeText(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text)), text);
            QCOMPARE(decodeText("\xEF\xBB\xBF" + text.toUtf8()), text);
        }
    }

    void numbersShowTheirDecimalMarkOrAreRefused() {
        const std::pair<const char*, double> read[] = {{"1250.5", 1250.5},
                                                       {"12,5", 12.5},
                                                       {"1,250,000", 1.25e6},
                                                       {"1.250.000", 1.25e6},
                                                       {"33.000,25", 33000.25},
                                                       {"1 250,5", 1250.5},
                                                       {"1'250.5", 1250.5},
                                                       {"0,250", 0.25},
                                                       {"1.250", 1.25},
                                                       {"1.5e3", 1500},
                                                       {".5", 0.5}};
        for (const auto& [digits, number] : read) {
            QCOMPARE(parseNumber(digits).value_or(-1), number);
        }
        for (const char* digits : {"1,250", "1,25,0", "12.50.000", "1,2.5", "1.250,000.5", "1e30", ""}) {
            QVERIFY2(!parseNumber(digits), digits);
        }
        QCOMPARE(parseNumber("1.250", {LoneMarks::Thousands}).value(), 1250);
        QCOMPARE(parseNumber("1,250", {.comma = LoneMarks::Decimal}).value(), 1.25);
    }

    void formatOneLosesTheDiscountFromItsNotes() {
        const Design design = designFrom(R"("parts": [{"id": "box", "kind": "server", "price": "630 USD",
            "sources": {"price": {"grade": "entered", "note": "From a list, less a discount of 37 %"}}}])");
        const Source source = sourceOf(design.parts.at(0).sources, "price");
        QCOMPARE(source.note, "From a list");
        COMPARE_NEAR(source.discount, 0.37);
        QVERIFY(writeDesign(design).contains(R"("version": 2)"));
        QVERIFY(readDesign(writeDesign(design), {}).value() == design);
    }

    void aMeasurementOfFormatOneStillStands() {
        Design design = example("lustre-256");
        design.measurements = {{.platform = design.platforms[0].id, .value = MeasuredValue(50e9)}};
        recordBasis(design);
        design.measurements[0].layout.clear();
        QCOMPARE(design.measurements[0].measuredOn.section(u'#', 1).size(), 8);
        QCOMPARE(solve(design).platforms[0].read.expected.basis, Basis::Measured);
        // From its next edit on, it is held to its layout too.
        recordBasis(design);
        design.platforms[0].stripeSize = unit::miB * 4;
        QCOMPARE(solve(design).platforms[0].read.expected.basis, Basis::Calibrated);
    }

    void aDateWithSlashesIsTheSameDate() {
        const Design design = designFrom(R"("quotes": [{"amount": "9 USD", "valid_until": "2026/06/01"}])");
        QCOMPARE(design.quotes.at(0).validUntil, "2026-06-01");
    }

    void theDefaultsThatAreShownAreThoseThatApply() {
        for (const char* id : {"lustre-256", "seismic-as-proposed"}) {
            const Design design = example(id);
            int tried = 0;
            QCOMPARE(
                untrueDefaults<Site>(design, [](Design& one) -> Site& { return *one.site; }, tried), QStringList());
            QCOMPARE(untrueDefaults<Workload>(
                         design, [](Design& one) -> Workload& { return one.workloads[0]; }, tried),
                     QStringList());
            QCOMPARE(untrueDefaults<Platform>(
                         design, [](Design& one) -> Platform& { return one.platforms[0]; }, tried),
                     QStringList());
            QVERIFY(tried >= 12);
        }
    }

    void leavesAreSizedInWholePorts() {
        const Part model{.kind = Kind::Switch, .portCount = 32, .portSpeed = unit::gbps * 400};
        // Three cables of 200 Gb/s take two ports, and one of 100 Gb/s a third.
        QCOMPARE(downlinkPorts(model, std::array{Downlinks{3, unit::gbps * 200}, Downlinks{1, unit::gbps * 100}}, 1),
                 3);
        // 64 cables without blocking: four leaves with 16 down and 16 up, into two spines of 32 ports.
        const std::array demands{
            LeafDemand{{{64, unit::gbps * 400}}, [](int leaves) { return unit::gbps * 400 * 64 / leaves; }}};
        const FabricSize size = sizeLeafSpine(model, demands, 2).value();
        QCOMPARE(size.spines, 2);
        QCOMPARE(size.tiers.at(0).switches, 4);
        QCOMPARE(size.tiers.at(0).uplinks, 16);
    }
};

QTEST_GUILESS_MAIN(PlumbingTest)
#include "plumbing_test.moc"
