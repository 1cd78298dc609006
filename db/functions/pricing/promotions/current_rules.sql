create function pricing.planned_rules()
returns setof pricing.rule
language plpgsql stable rows 1
as $$
begin
    return query
    select r.* from storefront.previewed_plan p, jsonb_populate_recordset(null::pricing.rule, p.rules) r;
end;
$$;

comment on function pricing.planned_rules is
'The rules of the previewed plan. Being apart keeps a quote''s plans small.';

create function pricing.current_rules()
returns setof pricing.rule
language sql stable
as $$
    select * from pricing.rule where platform.context('plan') is null
    union all
    select * from pricing.planned_rules() where platform.context('plan') is not null;
$$;

comment on function pricing.current_rules is
'The rules that a cart is priced by: today''s, except in a launch''s preview.';
