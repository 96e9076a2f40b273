// Precompiled, for the compiler and for clang-tidy. The preset `debug` goes without it, and so finds a missing include.
#include <QCoreApplication>
#include <QDate>
#include <QRegularExpression>
#include <QStringList>
#include <QVariant>

#include <algorithm>
#include <cmath>
#include <expected>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <ranges>
#include <set>
#include <span>
#include <variant>
#include <vector>
