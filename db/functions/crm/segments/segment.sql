create view crm.segment_rule with (security_invoker) as
select
    3 as regular_orders,
    60 as lapsed_days;

comment on view crm.segment_rule is 'The orders that make a regular, and the days without one that end that.';

create view crm.segment (code, place) with (security_invoker) as
values ('NEW', 1), ('REGULAR', 2), ('LAPSED', 3);

comment on view crm.segment is 'The segments. Every guest is in exactly one.';

grant select on crm.segment_rule, crm.segment to vitrina_admin;
