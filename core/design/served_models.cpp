#include "core/design/served_models.h"

#include "core/base/lists.h"

namespace millrace {
namespace {

constexpr ServedModel models[] = {
    {{"llama-3.1-8b", "Llama 3.1 8B"},
     Count(8e9),
     unit::gB * 16,
     groupedQueryValues(32, 8, 128),
     "meta-llama--Meta-Llama-3.1-8B",
     Count(8e9)},
    {{"llama-3.1-70b", "Llama 3.1 70B"},
     Count(70.6e9),
     unit::gB * 141,
     groupedQueryValues(80, 8, 128),
     "meta-llama--Meta-Llama-3.1-70B",
     Count(70.6e9)},
    {{"llama-3.1-405b", "Llama 3.1 405B"},
     Count(405.8e9),
     unit::gB * 812,
     groupedQueryValues(126, 8, 128),
     "meta-llama--Meta-Llama-3.1-405B",
     Count(405.8e9)},
    {{"qwen3-32b", "Qwen3 32B"},
     Count(32.8e9),
     unit::gB * 66,
     groupedQueryValues(64, 8, 128),
     "Qwen--Qwen3-32B",
     Count(32.8e9)},
    {{"qwen3-235b", "Qwen3 235B-A22B"},
     Count(235.1e9),
     unit::gB * 470,
     groupedQueryValues(94, 4, 128),
     "Qwen--Qwen3-235B-A22B",
     Count(22e9)},
    {{"qwen3-coder-480b", "Qwen3 Coder 480B-A35B"},
     Count(480.2e9),
     unit::gB * 960,
     groupedQueryValues(62, 8, 128),
     "Qwen--Qwen3-Coder-480B-A35B-Instruct",
     Count(35e9)},
    {{"mixtral-8x22b", "Mixtral 8x22B"},
     Count(140.6e9),
     unit::gB * 281,
     groupedQueryValues(56, 8, 128),
     "mistralai--Mixtral-8x22B-v0.1"},
    {{"deepseek-r1", "DeepSeek R1"},
     Count(671e9),
     unit::gB * 671,
     latentValues(61, 512, 64),
     "deepseek-ai--DeepSeek-R1",
     {},
     OpRate(4030)},
    {{"kimi-k2", "Kimi K2"},
     Count(1026.4e9),
     unit::gB * 1026,
     latentValues(61, 512, 64),
     "moonshotai--Kimi-K2-Instruct"},
    {{"gpt-oss-120b", "gpt-oss 120B"},
     Count(116.8e9),
     unit::gB * 65,
     groupedQueryValues(18, 8, 64),
     "openai--gpt-oss-120b",
     {},
     OpRate(39065)},
    {{"minimax-m2.5", "MiniMax M2.5"},
     Count(228.7e9),
     unit::gB * 229,
     groupedQueryValues(62, 8, 128),
     "MiniMaxAI--MiniMax-M2.5"},
    {{"glm-5", "GLM-5"}, Count(743.2e9), unit::gB * 1486, latentValues(78, 512, 64), "zai-org--GLM-5"},
};

} // namespace

Source ServedModel::source() const {
    return {Grade::Derived,
            QString("github:ai-dynamo/aiconfigurator@095f58a51:aic-core/src/aiconfigurator_core/model_configs/"
                    "%1_config.json")
                .arg(config),
            "2026-08-21"};
}

std::span<const Keyword> servedModelNames() {
    static const auto names = mapped<std::vector<Keyword>>(std::span(models), &ServedModel::name);
    return names;
}

const ServedModel* servedModel(const QString& key) {
    const std::span all(models);
    return firstWhere(all, [&](const ServedModel& model) { return key == model.name.key; });
}

} // namespace millrace
