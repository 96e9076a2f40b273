#pragma once

#include "core/design/workload.h"

#include <QHash>

/// What a site's own tools say of it. What they leave unsaid is empty.
namespace millrace {

struct SurveyedHost {
    QString name;
    bool named = true;      ///< Else it is an adapter whose host is unknown, and goes by its GUID.
    bool scheduled = false; ///< Slurm runs jobs on it.
    bool absent = false;    ///< Slurm knows it only as a cloud's or a future node.
    std::optional<int> gpus;
    QString gpuType;
    QString features;
    std::optional<Bytes> memory;
};

struct SurveyedSwitch {
    QString name;
    QString guid;
    QString model;
    std::optional<int> ports;
};

struct SurveyedPort {
    bool atSwitch = false;
    int device = 0; ///< Among the fabric's switches, or else the survey's hosts.
    int number = 0;
};

struct SurveyedCable {
    SurveyedPort one;
    SurveyedPort other;
    std::optional<ByteRate> speed;
};

struct SurveyedFabric {
    QString file;
    bool discovered = false; ///< Else it is Slurm's tree, whose branches are not cables.
    std::vector<SurveyedSwitch> switches;
    std::vector<SurveyedCable> cables;

    /// Each host, once for each of its cables.
    std::vector<int> hostEnds() const;
};

struct SurveyedTarget {
    QString name;
    QString host;
    std::optional<Media> media;
    std::optional<Bytes> size;
    std::optional<Bytes> used;
    std::optional<Bytes> free; ///< That users can write.
    bool down = false;

    /// Less what the file system keeps back.
    Bytes room() const { return used && free ? *used + *free : size.value_or(Bytes()); }
};

using SurveyedTargets = std::vector<SurveyedTarget>;

/// Unknown unless some target states it.
std::optional<Bytes> totalOf(const SurveyedTargets& targets, std::optional<Bytes> SurveyedTarget::* figure);

struct SurveyedFileSystem {
    QString type;
    QString name;
    QString identity; ///< The same in two listings of one file system.
    SurveyedTargets data;
    SurveyedTargets metadata;
    std::optional<Count> inodes;
    std::optional<Count> files;

    std::optional<Bytes> size() const { return totalOf(data, &SurveyedTarget::size); }
    std::optional<Bytes> used() const { return totalOf(data, &SurveyedTarget::used); }
    /// Its targets are drives, and their sizes are before protection.
    bool isRaw() const { return type == "ceph"; }
};

struct SurveyedModel {
    QString name;
    std::optional<Count> parameters;
    std::optional<Bytes> weights;    ///< In the precision in which it is published.
    std::optional<Bytes> kvPerToken; ///< At 16 bits.
};

class Survey {
public:
    /// Its place in `hosts`, where it is added if it is new. Letter case and domain do not count.
    int enrol(const QString& host);
    void alias(const QString& name, int place);
    std::optional<int> placeOf(const QString& host) const;
    /// A second listing of one file system fills the gaps in the first.
    void add(SurveyedFileSystem system);
    std::optional<long long> gpus() const;

    std::vector<SurveyedHost> hosts;
    std::vector<SurveyedFabric> fabrics;
    std::vector<SurveyedFileSystem> fileSystems;
    std::vector<Workload> workloads;
    std::vector<SurveyedModel> models;
    QStringList assumed;
    QStringList warnings;

private:
    QHash<QString, int> places_;
};

struct SiteFile {
    QString name;
    QByteArray bytes;
};

/// Whether it is in one of the formats, though perhaps faulty.
bool isSiteFile(const QByteArray& bytes);
/// Tells each file's format from its content. An error names the file and the line.
Outcome<Survey> readSurvey(const std::vector<SiteFile>& files);

} // namespace millrace
