#include "core/base/office_zip.h"

#include "core/base/phrase.h"

#include <memory>
#include <zip.h>

namespace millrace {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

/// The source outlives the archive.
Archive archiveOn(const ZipSource& source, int flags) {
    Archive archive(source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr, zip_discard);
    if (archive) {
        zip_source_keep(source.get());
    }
    return archive;
}

} // namespace

Outcome<OfficeParts> unzipOffice(const QByteArray& zip) {
    constexpr zip_uint64_t mostMegabytes = 200;
    const ZipSource source(zip_source_buffer_create(zip.constData(), zip.size(), 0, nullptr), zip_source_free);
    const Archive archive = archiveOn(source, ZIP_RDONLY);
    OfficeParts parts;
    zip_uint64_t room = mostMegabytes * 1'000'000;
    for (zip_int64_t index = 0; archive && index < zip_get_num_entries(archive.get(), 0); ++index) {
        zip_stat_t entry{};
        zip_stat_index(archive.get(), index, 0, &entry);
        if (entry.size > room) {
            return Failure(phrase("it is too large; the limit is %1 MB unpacked.", mostMegabytes));
        }
        room -= entry.size;
        QByteArray bytes(static_cast<qsizetype>(entry.size), Qt::Uninitialized);
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive.get(), index, 0),
                                                                      zip_fclose);
        if (!file || zip_fread(file.get(), bytes.data(), entry.size) != bytes.size()) {
            return Failure(phrase("it is damaged, or protected by a password."));
        }
        if (const QString name = QString::fromUtf8(entry.name); !name.endsWith(u'/')) {
            parts[name] = bytes;
        }
    }
    if (!parts.contains(contentTypes)) {
        return Failure(phrase("it is not an Office file of 2007 or later, or is protected by a password."));
    }
    return parts;
}

Outcome<QByteArray> zipOffice(const OfficeParts& parts) {
    const ZipSource source(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    Archive archive = archiveOn(source, ZIP_TRUNCATE);
    bool packed = archive != nullptr;
    for (const auto& [name, bytes] : parts) {
        const zip_int64_t index =
            packed
                ? zip_file_add(archive.get(), name.toUtf8().constData(),
                               zip_source_buffer(archive.get(), bytes.constData(), bytes.size(), 0), ZIP_FL_ENC_UTF_8)
                : -1;
        packed = index >= 0 && zip_set_file_compression(archive.get(), index,
                                                        name.endsWith(".png") ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 0) == 0;
    }
    zip_stat_t whole{};
    if (!packed || zip_close(archive.release()) != 0 || zip_source_stat(source.get(), &whole) != 0 ||
        zip_source_open(source.get()) != 0) {
        return Failure(phrase("the file could not be packed."));
    }
    QByteArray zip(static_cast<qsizetype>(whole.size), Qt::Uninitialized);
    zip_source_read(source.get(), zip.data(), whole.size);
    zip_source_close(source.get());
    return zip;
}

} // namespace millrace
