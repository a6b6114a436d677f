// "Directives": `enable`, `requires`, and diagnostic filters. A language feature is available if
// the host offers it. An enable-extension must be enabled as well.

#include "base/suggest.h"
#include "resolver/check/internal.h"
#include "syntax/features.h"

static const char *show_rule(const Resolver *r, const Attr *filter) {
  const char *rule = show_name(r->context, filter->diagnostic.rule);
  if (!filter->diagnostic.prefix.index) return rule;
  return arena_format(&r->context->scratch, "%s.%s",
                      show_name(r->context, filter->diagnostic.prefix), rule);
}

// "Filterable Triggering Rules". A rule with a prefix belongs to some other compiler, so only one
// without can be a slip.
static void warn_of_unknown_rule(Resolver *r, const Attr *filter) {
  NameId rule = filter->diagnostic.rule;
  if (r->options.is_clone || filter->diagnostic.prefix.index) return;
  if (rule.index == WORD_derivative_uniformity || rule.index == WORD_subgroup_uniformity) return;

  diag_report(r->context, MESSAGE_WARNING, filter->span, "unknown diagnostic rule '%s'",
              show_rule(r, filter));
  Suggestion suggestion = suggest_for(name_text(r->context->names, rule));
  suggest_offer(&suggestion, word_text(WORD_derivative_uniformity));
  suggest_offer(&suggestion, word_text(WORD_subgroup_uniformity));
  if (!suggest_report(r->context, &suggestion))
    diag_help(r->context, "the rules are 'derivative_uniformity' and 'subgroup_uniformity'");
}

// "Diagnostic Filtering": two filters for one range must not conflict.
void check_filter(Resolver *r, FilterSet *set, AttrId id) {
  const Attr *filter = ast_attr(r->ast, id);
  uint64_t rule = key_pair(filter->diagnostic.prefix.index, filter->diagnostic.rule.index);
  uint32_t *slot = map_at(&r->context->scratch, &set->by_rule, rule);
  if (!*slot) {
    *slot = id.index;
    warn_of_unknown_rule(r, filter);
    return;
  }

  const Attr *earlier = ast_attr(r->ast, (AttrId){*slot});
  bool agrees = earlier->diagnostic.severity == filter->diagnostic.severity;
  if (agrees && set->allows_repeats) return;
  diag_error(r->context, filter->span, "the rule '%s' is given %s", show_rule(r, filter),
             agrees ? "twice" : "two different severities");
  diag_note(r->context, earlier->span, "the first filter is here");
}

// "Enable Extensions" and "Language Extensions".
static void request_feature(Resolver *r, const Directive *directive) {
  umber_features feature = directive->feature;
  if (feature & ~r->options.offered & ~r->reported_features) {
    diag_error(r->context, directive->span, "the %s '%s' is not offered by the host",
               directive->kind == WORD_enable ? "extension" : "language feature",
               show_word(feature_word(feature)));
    r->reported_features |= feature;
  }
  r->module->available |= feature;
  if (feature == UMBER_FEATURE_SUBGROUP_SIZE_CONTROL)
    r->module->available |= UMBER_FEATURE_SUBGROUPS;
}

void check_directives(Resolver *r) {
  r->module->available = r->options.offered & ALL_FEATURES & ~ENABLE_EXTENSIONS;
  FilterSet filters = {.allows_repeats = true};
  FOR_EACH(const Directive, directive, &r->ast->directives) {
    if (directive->kind == WORD_diagnostic)
      check_filter(r, &filters, directive->diagnostic);
    else
      request_feature(r, directive);
  }
}
