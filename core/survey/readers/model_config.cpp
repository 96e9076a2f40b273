#include "core/design/served_models.h"
#include "core/survey/readers/site_readers.h"
#include "core/survey/readers/transformer.h"

#include <nlohmann/json.hpp>

namespace millrace::site_readers {
namespace {

/// Whether it leaves attention or feed-forward matrices at their full precision.
bool sparesLayers(const Json& settings) {
    static const QRegularExpression large = patternOf("attn|attention|_proj|experts");
    return std::ranges::any_of(std::array{"modules_to_not_convert", "ignore", "ignored_layers"}, [&](const char* key) {
        return settings.contains(key) && QString::fromStdString(settings[key].dump()).contains(large);
    });
}

class ModelConfig {
public:
    explicit ModelConfig(const Json& whole)
        : whole_(whole), text_(whole.contains("text_config") ? whole["text_config"] : whole),
          type_(textIn(text_, "model_type")), width_(number({"hidden_size", "n_embd", "n_embed", "d_model"})),
          layers_(number({"num_hidden_layers", "n_layer", "n_layers", "num_layers"})),
          heads_(number({"num_attention_heads", "n_head", "n_heads"}, isGemma3() ? 8 : 0)) {}

    bool isTransformer() const { return width_ > 0 && layers_ > 0 && heads_ > 0; }

    /// Whether all its layers are of the kinds that are counted here.
    bool isCountable() const {
        static const QRegularExpression other = patternOf(
            "^(?:mamba|ssm_|linear_(?:attn|num|key)|hybrid_|block_configs|attn_type_list|attn_config|encoder_layers)");
        return std::ranges::none_of(
            text_.items(), [](const auto& entry) { return QString::fromStdString(entry.key()).contains(other); });
    }

    std::optional<Transformer> shape() const {
        static const QRegularExpression ungated = patternOf("gelu|relu|^(?:gpt2|gpt_?[bjn]|bloom|opt$|falcon$|mpt)");
        static const QRegularExpression usuallyTied =
            patternOf("^(?:gemma|gpt2|gpt_bigcode|bloom|opt|falcon|cohere|starcoder|(?:ro)?bert)");
        const QString activation = type_ + u'\n' + textIn(text_, "hidden_act") + textIn(text_, "activation_function");
        Transformer shape{
            .layers = layers_,
            .width = width_,
            .vocabulary = number({"vocab_size", "padded_vocab_size"}, isGemma3() ? 262'208 : 0),
            .tiedEmbeddings = flag("tie_word_embeddings").value_or(type_.contains(usuallyTied)),
            .denseWidth = number(
                {"intermediate_size_mlp", "intermediate_size", "ffn_hidden_size", "ffn_dim", "n_inner"}, 4 * width_),
            .matrices = type_.startsWith("gemma") || !activation.contains(ungated) ? 3.0 : 2.0};
        // The first Qwen gives the width of both its input matrices together.
        shape.denseWidth /= type_ == "qwen" ? 2 : 1;
        shape.attention = isLatent() ? latentAttention() : shape.groupedQuery(heads_, kvHeads(), headSize());
        addExperts(shape);
        return isCountable() && shape.vocabulary > 0 ? std::optional(shape) : std::nullopt;
    }

    /// Unknown for a way of quantizing that does not state its bits, or that spares some layers.
    std::optional<Bytes> weights(const Transformer& shape) const {
        static const QRegularExpression stated(R"re("(?:num_)?bits":(\d+)|"load_in_(\d)bit":true|fp(4|8))re");
        const Json settings = whole_.value("quantization_config", Json());
        const QRegularExpressionMatch match = stated.match(QString::fromStdString(settings.dump()));
        const bool onlyExperts = textIn(settings, "quant_method") == "mxfp4";
        if (!settings.is_null() && (!match.hasMatch() || (!onlyExperts && sparesLayers(settings)))) {
            return std::nullopt;
        }
        const double bits = settings.is_null() ? 16 : match.captured(match.lastCapturedIndex()).toDouble();
        // Embeddings keep their 16 bits, and under MXFP4 so does all but the experts. Few bits need scales beside them.
        const Count packed = onlyExperts ? shape.inExperts() : shape.parameters() - shape.inEmbeddings();
        return Bytes(((packed * (bits < 8 ? bits + 0.25 : bits)) + (shape.parameters() - packed) * 16).value() / 8);
    }

    std::optional<Bytes> kvPerToken() const {
        const double values = isLatent()
                                  ? latentValues(fullLayers(), number({"kv_lora_rank"}), number({"qk_rope_head_dim"}))
                                  : groupedQueryValues(fullLayers(), kvHeads(), headSize());
        return isCountable() || text_.contains("layer_types") ? std::optional(Bytes(2 * values)) : std::nullopt;
    }

    /// Those that attend to the whole prompt. One with a window keeps only a few tokens.
    double fullLayers() const {
        const Json kinds = text_.value("layer_types", Json::array());
        const auto full = std::ranges::count_if(kinds, [](const Json& kind) {
            return kind == "full_attention" || kind == "attention" || kind == "chunked_attention";
        });
        const double every = number({"sliding_window_pattern"}, type_ == "gemma2" ? 2 : isGemma3() ? 6 : 1);
        return full > 0 ? static_cast<double>(full) : std::max(std::floor(layers_ / every), 1.0);
    }
    bool hasWindows() const { return fullLayers() < layers_; }

private:
    double number(std::initializer_list<const char*> keys, double otherwise = 0) const {
        return numberIn(text_, keys).value_or(otherwise);
    }
    std::optional<bool> flag(const char* key) const {
        const Json value = text_.value(key, whole_.value(key, Json()));
        return value.is_boolean() ? std::optional(value.get<bool>()) : std::nullopt;
    }
    /// Its files leave out whatever is the default of its class.
    bool isGemma3() const { return type_.startsWith("gemma3"); }
    bool isLatent() const { return number({"kv_lora_rank"}) > 0; }
    double headSize() const { return number({"head_dim", "kv_channels"}, isGemma3() ? 256 : width_ / heads_); }
    double kvHeads() const {
        return flag("multi_query") == true && flag("new_decoder_architecture") != true
                   ? 1
                   : number({"num_key_value_heads", "num_kv_heads", "n_head_kv", "multi_query_group_num"},
                            isGemma3() ? 4 : heads_);
    }

    double latentAttention() const {
        const double queryRank = number({"q_lora_rank"});
        const double rank = number({"kv_lora_rank"});
        const double plain = number({"qk_nope_head_dim"});
        const double rotary = number({"qk_rope_head_dim"});
        const double value = number({"v_head_dim"});
        const double queries = heads_ * (plain + rotary);
        return (queryRank > 0 ? queryRank * (width_ + 1 + queries) : width_ * queries) + (width_ * (rank + rotary)) +
               (rank * (1 + (heads_ * (plain + value)))) + (heads_ * value * width_);
    }

    void addExperts(Transformer& shape) const {
        shape.experts = number({"n_routed_experts", "num_local_experts", "num_experts", "moe_num_experts"});
        if (shape.experts < 2) {
            return;
        }
        const double every = number({"moe_layer_freq", "decoder_sparse_step", "interleave_moe_layer_step"}, 1);
        const double dense = number({"first_k_dense_replace", "num_dense_layers", "moe_layer_start_index"},
                                    static_cast<double>(text_.value("mlp_only_layers", Json()).size()));
        shape.expertLayers = std::clamp(std::floor((layers_ - dense) / every), 0.0, layers_);
        shape.expertWidth = number({"moe_intermediate_size", "intermediate_size"});
        shape.sharedWidth = number(
            {"shared_expert_intermediate_size", "shared_intermediate_size"},
            shape.expertWidth * number({"n_shared_experts", "num_shared_experts"}, type_.startsWith("llama4") ? 1 : 0));
    }

    const Json& whole_;
    const Json& text_;
    QString type_;
    double width_;
    double layers_;
    double heads_;
};

} // namespace

Outcome<> readModelConfig(const Listing& listing, Survey& survey) {
    const Outcome<Json> json = jsonOf(listing);
    if (!json) {
        return Failure(json.error());
    }
    if (!json->is_object() || !json->value("text_config", Json::object()).is_object() ||
        !ModelConfig(*json).isTransformer()) {
        return atLine(
            0, phrase("a model's config.json must give hidden_size, num_hidden_layers and num_attention_heads."));
    }
    const ModelConfig config(*json);
    const QString type = excerptOf(textIn(*json, "model_type"));
    SurveyedModel model{.name = type.isEmpty() ? listing.file : type, .kvPerToken = config.kvPerToken()};
    if (const std::optional<Transformer> shape = config.shape()) {
        model.parameters = shape->parameters();
        model.weights = config.weights(*shape);
        survey.assumed << phrase("The parameters of %1 are counted from its layers. Check them against its model card.",
                                 model.name);
    }
    if (json->contains("vision_config")) {
        survey.assumed << phrase("Of %1, only the language model is counted, and not the part that sees.", model.name);
    }
    if (model.kvPerToken && config.hasWindows()) {
        survey.assumed << phrase("The KV cache of %1 is that of its %2 layers that attend to the whole prompt.",
                                 model.name, config.fullLayers());
    }
    survey.models.push_back(model);
    return {};
}

} // namespace millrace::site_readers
