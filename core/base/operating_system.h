#pragma once

class QFileDevice;

/// All that Millrace asks of the operating system other than through Qt. A port replaces this one source file.
namespace millrace {

/// Waits until what was flushed is on the disk. On failure `errno` has the cause.
bool syncToDisk(const QFileDevice& file);

/// A write past the limit on file sizes then fails as any other does, and does not end the program.
void surviveFileSizeLimit();

} // namespace millrace
