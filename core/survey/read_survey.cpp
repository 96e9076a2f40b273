#include "core/base/files.h"
#include "core/design/host_list.h"
#include "core/survey/readers/site_readers.h"
#include "core/validate/readers/readers.h"

#include <QFileInfo>

#include <set>

namespace millrace {
namespace {

using namespace site_readers;

struct SiteFormat {
    const char* sign;
    Outcome<> (*read)(const Listing&, Survey&);
    bool whole; ///< Else its lines may lie among those of other tools.
};

constexpr SiteFormat siteFormats[] = {
    {R"re("type"\s*:\s*"(?:osd|host|root)")re", readCephJson, true},
    {R"re("(?:hidden_size|n_embd|d_model|architectures)"\s*:)re", readModelConfig, true},
    {R"(^(?:record_length\w*|num_files_train|generate_data|ffn_hidden_size) *:)", readDlioWorkload, true},
    {R"(^(?:(?:Switch|Ca|Hca) +\d+ +"|(?:SW|CA) +\d+ +\d+ +0x|# Topology file: generated))", readIbnetdiscover, false},
    {R"(^NodeName *=)", readSlurmNodes, false},
    {R"(^(?:Switch|Block)Name *=)", readSlurmTopology, false},
    {R"(^\S+-(?:MDT|OST)[0-9a-f]{4}_UUID|^UUID +(?:1K-blocks|bytes|Inodes))", readLfsDf, false},
    {R"(^(?:# *)?ID +(?:CLASS +)?WEIGHT )", readCephText, false},
    {R"(^(?:METADATA SERVERS|STORAGE TARGETS):)", readBeegfsDf, false}};

std::vector<const SiteFormat*> formatsOf(const QString& plain) {
    std::vector<const SiteFormat*> found;
    for (const SiteFormat& format : siteFormats) {
        if (plain.contains(patternOf(format.sign))) {
            found.push_back(&format);
            if (format.whole) {
                break;
            }
        }
    }
    return found;
}

Failure foreignFile(const Listing& listing) {
    const auto first = std::ranges::find_if(listing.lines, [](const QString& line) { return !line.isEmpty(); });
    if (first == listing.lines.end()) {
        return Failure(phrase("it is empty, or is not text."));
    }
    return atLine(first - listing.lines.begin(),
                  phrase("'%1' begins nothing that can be imported. Millrace reads the output of ibnetdiscover, lfs "
                         "df, beegfs-df, ceph osd df tree and ceph osd tree; the NodeName lines of slurm.conf; "
                         "topology.conf; a DLIO workload; and a model's config.json.",
                         excerptOf(*first)));
}

Outcome<> readSiteFile(const SiteFile& file, Survey& survey) {
    const QString plain = readers::plainText(file.bytes);
    const Listing listing{QFileInfo(file.name).fileName(), file.bytes, plain.split(u'\n')};
    const std::vector<const SiteFormat*> formats = formatsOf(plain);
    for (const SiteFormat* format : formats) {
        if (Outcome<> read = format->read(listing, survey); !read) {
            return read;
        }
    }
    if (std::ssize(survey.hosts) > mostHosts) {
        return Failure(phrase("there are too many hosts; the limit is %1.", mostHosts));
    }
    return formats.empty() ? foreignFile(listing) : Outcome<>();
}

/// Slurm's tree is a sketch of the fabric whose cables were discovered.
void dropTreesOfKnownFabrics(Survey& survey) {
    std::set<int> cabled;
    std::ranges::stable_partition(survey.fabrics, &SurveyedFabric::discovered);
    std::erase_if(survey.fabrics, [&](const SurveyedFabric& fabric) {
        const std::vector<int> hosts = fabric.hostEnds();
        if (!fabric.discovered && std::ranges::any_of(hosts, [&](int host) { return cabled.contains(host); })) {
            survey.assumed << phrase("The switch tree in %1 is taken to be a fabric that another file lists, and is "
                                     "not drawn again.",
                                     fabric.file);
            return true;
        }
        cabled.insert(hosts.begin(), hosts.end());
        return false;
    });
}

} // namespace

bool isSiteFile(const QByteArray& bytes) {
    return !formatsOf(readers::plainText(bytes)).empty();
}

Outcome<Survey> readSurvey(const std::vector<SiteFile>& files) {
    Survey survey;
    // Only slurm.conf knows both names of a node that has two.
    std::vector<SiteFile> ordered = files;
    std::ranges::stable_partition(ordered,
                                  [](const SiteFile& file) { return file.bytes.toLower().contains("nodehostname"); });
    for (const SiteFile& file : ordered) {
        if (const Outcome<> read = readSiteFile(file, survey); !read) {
            return Failure(file.name + ": " + read.error());
        }
    }
    dropTreesOfKnownFabrics(survey);
    return survey;
}

} // namespace millrace
