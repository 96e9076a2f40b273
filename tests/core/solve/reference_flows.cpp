#include "tests/core/solve/reference_flows.h"

#include "core/design/link.h"
#include "core/design/node.h"

#include <glpk.h>

#include <cmath>
#include <map>

namespace millrace::test {
namespace {

struct Lane {
    QString from;
    QString to;
    double capacity;
};

std::vector<Lane> lanesOf(const Design& design) {
    std::vector<Lane> lanes;
    for (const Link& link : design.links) {
        lanes.push_back({link.from, link.to, link.speed->value()});
        lanes.push_back({link.to, link.from, link.speed->value()});
    }
    return lanes;
}

QStringList nodesOf(const Design& design, const QString& part) {
    QStringList ids;
    for (const Node& node : design.nodes) {
        if (node.part == part) {
            ids << node.id;
        }
    }
    return ids;
}

using Path = std::vector<size_t>;

std::vector<Path> shortestPaths(const std::vector<Lane>& lanes, const QStringList& switches, const QString& from,
                                const QString& to) {
    std::vector<Path> arrived;
    for (std::vector<Path> open{{}}; arrived.empty() && !open.empty();) {
        std::vector<Path> longer;
        for (const Path& path : open) {
            for (size_t lane = 0; lane < lanes.size(); ++lane) {
                const bool visited =
                    std::ranges::any_of(path, [&](size_t earlier) { return lanes[earlier].to == lanes[lane].to; });
                if (lanes[lane].from == (path.empty() ? from : lanes[path.back()].to) && !visited &&
                    (lanes[lane].to == to || switches.contains(lanes[lane].to))) {
                    (lanes[lane].to == to ? arrived : longer).emplace_back(path).push_back(lane);
                }
            }
        }
        open = std::move(longer);
    }
    return arrived;
}

} // namespace

ByteRate byListingPaths(const Design& design) {
    const std::vector<Lane> lanes = lanesOf(design);
    const QStringList servers = nodesOf(design, "box");
    const QStringList clients = nodesOf(design, "client");
    std::vector<double> loads(lanes.size(), 0);
    for (const QString& server : servers) {
        for (const QString& client : clients) {
            const std::vector<Path> paths = shortestPaths(lanes, nodesOf(design, "switch"), server, client);
            for (const Path& path : paths) {
                for (const size_t lane : path) {
                    loads[lane] += 1 / static_cast<double>(std::ssize(paths) * servers.size() * clients.size());
                }
            }
        }
    }
    double rate = HUGE_VAL;
    for (size_t lane = 0; lane < lanes.size(); ++lane) {
        rate = std::min(rate, lanes[lane].capacity / loads[lane]);
    }
    return ByteRate(rate);
}

ByteRate byLinearProgram(const Design& design) {
    const std::vector<Lane> lanes = lanesOf(design);
    const QStringList servers = nodesOf(design, "box");
    const QStringList clients = nodesOf(design, "client");
    const QStringList switches = nodesOf(design, "switch");
    glp_prob* problem = glp_create_prob();
    std::vector<int> rows{0};
    std::vector<int> columns{0};
    std::vector<double> values{0};
    const auto put = [&](int row, int column, double value) {
        rows.push_back(row);
        columns.push_back(column);
        values.push_back(value);
    };
    const auto addColumn = [&] {
        const int column = glp_add_cols(problem, 1);
        glp_set_col_bnds(problem, column, GLP_LO, 0, 0);
        return column;
    };
    const int total = addColumn();
    glp_set_obj_coef(problem, total, 1);
    glp_set_obj_dir(problem, GLP_MAX);
    for (const Lane& lane : lanes) {
        glp_set_row_bnds(problem, glp_add_rows(problem, 1), GLP_UP, 0, lane.capacity / 1e9);
    }
    // One commodity for each server: what enters a switch leaves it, and each client keeps its share.
    for (const QString& server : servers) {
        std::map<QString, int> balance;
        for (const QString& node : switches + clients) {
            balance[node] = glp_add_rows(problem, 1);
            glp_set_row_bnds(problem, balance[node], GLP_FX, 0, 0);
        }
        for (const QString& client : clients) {
            put(balance[client], total, -1 / static_cast<double>(servers.size() * clients.size()));
        }
        for (int index = 0; index < std::ssize(lanes); ++index) {
            const Lane& lane = lanes[index];
            if ((lane.from == server || switches.contains(lane.from)) && balance.contains(lane.to)) {
                const int flow = addColumn();
                put(index + 1, flow, 1);
                put(balance[lane.to], flow, 1);
                if (lane.from != server) {
                    put(balance[lane.from], flow, -1);
                }
            }
        }
    }
    glp_load_matrix(problem, static_cast<int>(values.size()) - 1, rows.data(), columns.data(), values.data());
    glp_term_out(GLP_OFF);
    glp_simplex(problem, nullptr);
    const double rate = glp_get_obj_val(problem);
    glp_delete_prob(problem);
    return unit::gBps * rate;
}

} // namespace millrace::test
