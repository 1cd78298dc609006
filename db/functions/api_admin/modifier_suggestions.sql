create view api_admin.modifier_suggestions with (security_invoker) as
select
    s.suggestion_id as id,
    s.kind,
    s.option_id,
    (s.modifier).modifier_id,
    (s.modifier).name,
    (s.modifier).group_name,
    platform.minor_units((s.modifier).price) as price
from catalog.suggest_modifiers() as s
where platform.require('catalog.read')
order by s.suggestion_id;

comment on view api_admin.modifier_suggestions is
'What to make of new modifiers: an OPTION, an ALIAS of one or a REPLACEMENT.';

grant select on api_admin.modifier_suggestions to vitrina_admin;
