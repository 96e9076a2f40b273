#include "catalog/catalog.h"
#include "catalog/database.h"
#include "core/base/files.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/platforms/registry.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

#include <QTemporaryDir>

using namespace millrace;
using namespace millrace::test;
using namespace millrace::unit;

class CatalogTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        folder_.emplace();
        path_ = folder_->filePath("new/catalog.sqlite");
    }

    void isCreatedFromTheDataFilesWithoutLoss() {
        for (int opening = 0; opening < 2; ++opening) {
            const CatalogSnapshot stock = openCatalog(path_).value();
            QCOMPARE(stock.parts.size(), shippedCatalog().parts.size());
            for (const Part& part : shippedCatalog().parts) {
                QVERIFY2(*findById(stock.parts, part.id) == part, qPrintable(part.id));
            }
            QVERIFY(stock.profiles == shippedCatalog().profiles && stock.tariffs == shippedCatalog().tariffs &&
                    stock.presets == shippedCatalog().presets);
        }
    }

    void hasTypesKeysAndAVersion() {
        QVERIFY(openCatalog(path_));
        Database database(path_);
        QCOMPARE(database.single("PRAGMA user_version").toInt(), 8);
        QCOMPARE(database.single("SELECT read FROM parts WHERE id = 'hpe-e1000-ssu-f'").toDouble(), 85e9);
        QCOMPARE(database.single("SELECT grade FROM parts_sources WHERE owner = 'zk-storage-ws5000' AND field = 'read'")
                     .toString(),
                 "vendor_claim");
        QVERIFY_THROWS_EXCEPTION(DatabaseError, database.run("UPDATE parts SET read = 'fast'"));
        QVERIFY_THROWS_EXCEPTION(DatabaseError, database.run("UPDATE parts_sources SET grade = 'rumour'"));
        QVERIFY_THROWS_EXCEPTION(DatabaseError, database.run("DELETE FROM parts WHERE id = 'samsung-pm1733'"));
    }

    void everyFieldHasAColumn() {
        QVERIFY(openCatalog(path_));
        Database database(path_);
        for (const Field<Part>& field : fieldsOf<Part>()) {
            const QString column = QString(field.key).replace(u'.', u'_');
            QVERIFY2(field.list || field.key == "from_catalog" ||
                         database.single("SELECT 1 FROM pragma_table_info('parts') WHERE name = ?", {column}).isValid(),
                     qPrintable(column));
        }
    }

    void theUsersRowsSurviveAnUpgrade() {
        QVERIFY(openCatalog(path_));
        run({"INSERT INTO parts (id, kind, name) VALUES ('mine', 'server', 'Robert''); DROP TABLE parts;--')",
             "UPDATE price_basis SET amount = 100, shipped = 0 WHERE id = 'flash_per_tb'",
             "UPDATE parts SET gpus = 1 WHERE id = 'nvidia-dgx-h100'", "UPDATE settings SET value = 'older'"});
        const CatalogSnapshot stock = openCatalog(path_).value();
        QCOMPARE(findById(stock.parts, "mine")->name, "Robert'); DROP TABLE parts;--");
        COMPARE_NEAR(findById(stock.parts, "samsung-pm1733")->price->amount, 1536);
        QCOMPARE(findById(stock.parts, "nvidia-dgx-h100")->gpus, 8);
    }

    void aCatalogOfVersionOneOpensWhole() {
        path_ = folder_->filePath("old.sqlite");
        // As the first release made it, with a part and a profile of the user's own.
        QVERIFY(writeFile(path_, readFile(MILLRACE_SOURCE "/tests/catalog/version-1.sqlite").value()));
        for (int opening = 0; opening < 2; ++opening) {
            const CatalogSnapshot stock = openCatalog(path_).value();
            QCOMPARE(stock.parts.size(), shippedCatalog().parts.size() + 1);
            const Part& mine = *findById(stock.parts, "mine");
            QCOMPARE(mine.name, "Mine");
            COMPARE_NEAR(mine.memory, 512e9);
            COMPARE_NEAR(mine.price->amount, 9000);
            QVERIFY(mine.networks == std::vector{Network::Roce});
            QCOMPARE(mine.sources.at("memory").reference, "Manual");
            const Profile own{.id = "lustre", .spares = 3, .reserve = Share(0.07), .meets = {Need::Slurm}};
            QVERIFY(*findById(stock.profiles, "lustre") == own);
            QVERIFY(*findById(stock.profiles, "vast") == *findById(shippedCatalog().profiles, "vast"));
        }
        QCOMPARE(Database(path_).single("PRAGMA user_version").toInt(), 8);
    }

    void aCatalogOfVersionThreeOpensWhole() {
        path_ = folder_->filePath("old.sqlite");
        for (const char* migration : {":/schema/1.sql", ":/schema/2.sql", ":/schema/3.sql"}) {
            run(QString::fromUtf8(readFile(migration).value()).split(";\n", Qt::SkipEmptyParts));
        }
        run({"PRAGMA user_version = 3",
             "INSERT INTO parts (id, kind, client_limit, quota) VALUES ('mine', 'service', 5e8, 3)",
             "INSERT INTO parts (id, shipped, kind, write) VALUES ('azure-netapp-ultra', 1, 'service', 4718592000)",
             "INSERT INTO prices (id, price) VALUES ('hpe-dl385-gen11', '12500 USD')"});
        const CatalogSnapshot stock = openCatalog(path_).value();
        const Part mine{.id = "mine", .kind = Kind::Service, .clientLimit = mBps * 500, .quota = 3};
        QVERIFY(*findById(stock.parts, "mine") == mine);
        COMPARE_NEAR(findById(stock.parts, "hpe-dl385-gen11")->price->amount, 12'500);
        QVERIFY(*findById(stock.parts, "azure-netapp-ultra") ==
                *findById(shippedCatalog().parts, "azure-netapp-ultra"));
        QCOMPARE(Database(path_).single("PRAGMA user_version").toInt(), 8);
    }

    void everyProfileHasShortGradedQualities() {
        for (const Profile& profile : shippedCatalog().profiles) {
            for (const QString key : {"integration", "skills", "growth", "multi_site", "extras"}) {
                const QString text = findField<Profile>(key)->values(profile).join("");
                QVERIFY2(!text.isEmpty() && text.size() <= 60 && profile.sources.contains(key),
                         qPrintable(profile.id + ' ' + key));
            }
        }
    }

    void aDrivesOtherSizesLeaveOutItsOwn() {
        for (const Part& part : shippedCatalog().parts) {
            QVERIFY2(part.sizes.size() <= 4 && std::ranges::count(part.sizes, part.capacity) == 0, qPrintable(part.id));
        }
        const std::vector<Bytes>& sizes = findById(shippedCatalog().parts, "samsung-pm1733")->sizes;
        COMPARE_NEAR(sizes.at(0), 3.84e12);
        COMPARE_NEAR(sizes.at(1), 7.68e12);
    }

    void whatItCannotReadItLeavesAlone() {
        QVERIFY(openCatalog(path_));
        run({"UPDATE parts SET controllers = 0 WHERE id = 'hpe-e1000-mdu'"});
        QVERIFY(openCatalog(path_).error().contains("parts 'hpe-e1000-mdu', controllers"));
        run({"PRAGMA user_version = 99"});
        QVERIFY(openCatalog(path_).error().contains("newer"));
        const QByteArray damaged(5000, 'x');
        QVERIFY(writeFile(path_, damaged));
        QVERIFY(openCatalog(path_).error().startsWith(path_));
        QCOMPARE(readFile(path_).value(), damaged);
    }

    void everyPartIsPricedAndEveryRatingGraded() {
        QVERIFY(shippedCatalog().parts.size() >= 120);
        for (const Part& part : shippedCatalog().parts) {
            QVERIFY2(part.price || part.pricePerTb, qPrintable(part.id));
            for (const Field<Part>& field : fieldsOf<Part>()) {
                // The ideal fabric is a convention, and a drive's size or a cable's speed is a choice.
                const bool figure = field.shape == Shape::Quantity && field.key != "drives.capacity" &&
                                    part.replicated != true && (part.kind != Kind::Cable || field.key != "ports.speed");
                QVERIFY2(!figure || field.values(part).isEmpty() || part.sources.contains(field.key),
                         qPrintable(part.id + ' ' + field.key));
                QVERIFY2(field.appliesTo(part.kind) || field.values(part).isEmpty(),
                         qPrintable(part.id + ' ' + field.key));
            }
            for (const auto& [key, source] : part.sources) {
                QVERIFY2(!source.date.isEmpty() && (source.unverified() || !source.reference.isEmpty()),
                         qPrintable(part.id + ' ' + key));
            }
        }
        for (const Keyword& type : platformTypes()) {
            QVERIFY2(findById(shippedCatalog().profiles, type.key), type.key);
        }
    }

    // Cabled to two switches, each platform of the palette is whole, priced and has figures.
    void everyPresetWorksAsItArrives() {
        for (const Preset& preset : shippedCatalog().presets) {
            if (preset.content.nodes.empty()) {
                continue;
            }
            Design design = plus(
                preset.content,
                R"("nodes": [{"id": "gpu", "part": "nvidia-dgx-h100", "count": 4}, {"id": "net", "part": "generic-fabric"}])");
            for (const Node& node : design.nodes) {
                if (node.id != "net") {
                    design.links.push_back(
                        {.id = node.id + "-link", .from = node.id, .to = "net", .ports = 2, .speed = gbps * 100});
                }
            }
            const Result result = solve(changed(design, {}));
            QVERIFY2(statusOf(result, "buildable") == Status::Pass,
                     qPrintable(preset.id + ": " + said(result.checks.back().reason)));
            QVERIFY2(result.platforms[0].read.expected.value && result.platforms[0].capacity.usable.value > Bytes() &&
                         result.cost.unpriced.isEmpty(),
                     qPrintable(preset.id));
        }
    }

private:
    void run(const QStringList& statements) {
        Database database(path_);
        for (const QString& statement : statements) {
            database.run(statement);
        }
    }

    std::optional<QTemporaryDir> folder_;
    QString path_;
};

QTEST_GUILESS_MAIN(CatalogTest)
#include "catalog_test.moc"
