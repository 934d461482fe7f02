#include <variant>

#include "formats/trace_line.hpp"

namespace cataclysm::formats {
namespace {

struct CampaignTeller {
  using Result = std::optional<Line>;

  const Game& game;

  Line line(std::string_view event) const { return {game, event}; }

  /// Of a list of kinds, or of wares.
  template <class List>
  json::Node names(const List& items) const {
    json::Node list = json::Node::list();
    list.children.reserve(items.size());
    for (const auto& item : items) {
      if constexpr (requires { item.kind; }) {
        list.children.push_back(json::Node::of_text(game.rules().of(item.kind).name));
      } else {
        list.children.push_back(json::Node::of_text(game.rules().of(item).name));
      }
    }
    return list;
  }

  Result operator()(const MapEntered& event) const { return line("map").with("map", event.map); }
  Result operator()(const WaveBegan& event) const {
    return line("wave").with("wave", event.wave).with("waves", event.waves);
  }
  Result operator()(const LullBegan& event) const {
    return line("lull").with("survivors", event.survivors);
  }
  Result operator()(const SunRose& event) const {
    return line("sunrise").with("driven_off", event.driven_off);
  }
  Result operator()(const RaiderFled& event) const {
    return line("drive_off").with("id", event.id);
  }
  Result operator()(const HitBlocked& event) const { return line("block").with("id", event.id); }
  Result operator()(const CardDrawn& event) const { return line("draw").with("card", event.kind); }
  Result operator()(const Reshuffled& /*event*/) const { return line("reshuffle"); }
  Result operator()(const CardPlayed& event) const {
    return line("play").with("card", event.kind).with("plinth", event.plinth);
  }
  Result operator()(const PlinthFaded& event) const { return line("fade").with("x", event.x); }
  Result operator()(const SentryFired& event) const {
    return line("fire")
        .with("plinth", event.plinth)
        .with("card", event.kind)
        .with("id", event.target)
        .with("critical", event.critical);
  }
  Result operator()(const EffectActed& event) const {
    return line("effect").with("kind", event.kind).with("plinth", event.plinth);
  }
  Result operator()(const SentryLevelled& event) const {
    return line("sentry_level").with("plinth", event.plinth).with("level", event.level);
  }
  Result operator()(const SentryStunned& event) const {
    return line("stun").with("plinth", event.plinth).with("time", event.time);
  }
  Result operator()(const BossEntered& event) const {
    return line("boss").with("boss", event.boss).with("id", event.id);
  }
  Result operator()(const BossWarned& event) const {
    return line("warning").with("boss", event.boss).with("mark", event.mark);
  }
  Result operator()(const BossAttacked& event) const {
    return line("attack").with("boss", event.boss).with("answered", event.answered);
  }
  Result operator()(const BoonChosen& event) const {
    return line("boon").with("plinth", event.plinth).with("boon", event.boon);
  }
  Result operator()(const CardGained& event) const { return line("card").with("card", event.kind); }
  Result operator()(const RelicGained& event) const {
    return line("relic").with("relic", event.kind);
  }
  Result operator()(const OfferDeclined& /*event*/) const { return line("decline"); }
  Result operator()(const ClimbBegan& event) const {
    return line("climb").with("floor", event.floor);
  }
  Result operator()(const ClimbEnded& event) const {
    return event.fell ? line("fall").with("floor", event.floor)
                      : line("ladder").with("floor", event.floor).with("shards", event.shards);
  }
  Result operator()(const ShardsSpent& event) const {
    return line("pay").with("price", event.price);
  }
  Result operator()(const EquipmentGained& event) const {
    return line("equipment").with("piece", event.kind);
  }
  Result operator()(const EquipmentWorn& event) const {
    return line("wear").with("piece", event.kind);
  }
  Result operator()(const FamilyModifierGained& event) const {
    return line("family_modifier").with("modifier", event.kind);
  }
  Result operator()(const CardUpgraded& event) const {
    return line("upgrade").with("card", event.kind).with("rank", event.rank);
  }
  Result operator()(const CardRemoved& event) const {
    return line("remove").with("card", event.kind);
  }
  Result operator()(const ClassChosen& event) const {
    return line("class")
        .with("card", event.kind)
        .with_text("class", game.rules().of(event.kind).sentry->of(event.branch).name);
  }
  Result operator()(const Offered& event) const {
    const Offer& offer = event.offer;
    if (!offer.boons.empty()) {
      return line("offer").with("plinth", offer.plinth).with_node("boons", names(offer.boons));
    }
    return offer.cards.empty() ? line("offer").with_node("relics", names(offer.relics))
                               : line("offer").with_node("cards", names(offer.cards));
  }
  Result operator()(const ShopOpened& event) const {
    return line("shop")
        .with_node("cards", names(event.shop.cards))
        .with_node("equipment", names(event.shop.equipment))
        .with_node("family_modifiers", names(event.shop.family_modifiers));
  }
  Result operator()(const auto& /*event*/) const { return std::nullopt; }
};

}  // namespace

std::optional<Line> campaign_line(const Game& game, const Event& event) {
  return std::visit(CampaignTeller{game}, event);
}

}  // namespace cataclysm::formats
