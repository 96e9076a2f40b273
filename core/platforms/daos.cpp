#include "core/platforms/rules.h"

namespace millrace {
namespace {

class Daos final : public PlatformRules {
public:
    Daos() : PlatformRules({.paritySentBy = Sender::Front, .media = {Media::Nvme}}) {}

    std::vector<Finding> risks(const StorageSystem& system, const PlatformResult& /*result*/) const override {
        return {
            {"posix-layer",
             Severity::Low,
             {system.id()},
             phrase("Files go through a FUSE layer"),
             phrase("These figures are for DAOS's own interface. An unchanged application goes through dfuse, which is "
                    "slower without the interception library."),
             phrase("Preload the interception library, or use the DAOS interface in the loader."),
             phrase("Run IOR on the dfuse mount as well as on the DFS interface.")}};
    }

    std::vector<Instruction> setup(const StorageSystem& /*system*/) const override {
        return {{phrase("Check that every engine has joined."), "dmg system query --verbose"},
                {phrase("Mount a POSIX container on each client, as the user who runs the tests."),
                 R"(dfuse --disable-caching "$TARGET" "$TARGET_POOL" "$TARGET_CONTAINER")"},
                {phrase("The pass marks are for DAOS's own interface. Build IOR and mdtest with DAOS, and install "
                        "libpil4dfs of DAOS 2.6 or later for fio.")}};
    }

    TestAccess access(const StorageSystem& /*system*/) const override {
        return {.api = R"(-a DFS --dfs.pool="$TARGET_POOL" --dfs.cont="$TARGET_CONTAINER" --dfs.prefix="$TARGET")",
                .preload = "libpil4dfs.so"};
    }
};

} // namespace

std::unique_ptr<PlatformRules> daosRules() {
    return std::make_unique<Daos>();
}

} // namespace millrace
