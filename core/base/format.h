#pragma once

#include "core/base/quantity.h"

#include <QString>

/// Quantities as people read them: three significant digits, in the unit that fits, and in the thread's `Notation`.
namespace millrace {

QString format(Bytes size);         ///< "257 TB"
QString format(ByteRate rate);      ///< "138 GB/s"
QString format(Seconds time);       ///< "40 ms", "167 s", "4.2 days"
QString format(Share share);        ///< "13.9 %"
QString format(Count count);        ///< "12,500", "90 million"
QString format(OpRate rate);        ///< "12,500/s", "1.2 million/s"
QString format(Watts power);        ///< "5.4 kW"
QString format(Money amount);       ///< "$950", "$24,000", "$1.14 M"
QString format(MoneyRate rate);     ///< "$24,000 a month"
QString format(EnergyPrice price);  ///< "$0.10 per kWh"
QString format(const Price& price); ///< "$9,500", "$80 an hour"

QString formatDecimal(Bytes size);       ///< "257 TB", in any notation
QString formatBinary(Bytes size);        ///< "234 TiB"
QString formatOtherWay(Bytes size);      ///< Whichever of those two `format` does not give
QString formatBoth(Bytes size);          ///< "257 TB (234 TiB)"
QString formatLinkSpeed(ByteRate speed); ///< "200 Gb/s"
QString formatWhole(Money amount);       ///< "$1,141,250": for bills, whose lines must add up
QString formatShort(Count count);        ///< "200k", "90M": where room is tight
QString formatNumber(double number);     ///< "0.81", "1,250"
QString formatInteger(long long number); ///< "12,512", every digit

} // namespace millrace
