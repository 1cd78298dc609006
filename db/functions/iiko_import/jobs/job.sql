create view iiko_import.job (job, queue, is_by_restaurant, period) with (security_invoker) as
-- Subqueries, so that a join reads each setting once and not for every row.
values
('ORGANIZATIONS', 'directories', false, (select platform.setting_value('directory_interval')::interval)),
-- These have no period: two follow ORGANIZATIONS, whose result they need, and one a person.
('TERMINALS', 'directories', false, null),
('MENU_LIST', 'directories', false, null),
('NEW_KEY', 'directories', false, null),
-- Delivery restrictions, which say what is a fee even before a restaurant takes orders.
('ZONES', 'directories', true, interval '1 day'),
-- Only for restaurants that take orders, and AWAKE only while their terminal group sleeps.
('ORDER_TERMS', 'directories', true, (select platform.setting_value('directory_interval')::interval)),
('TILLS', 'stop_lists', true, (select 2 * platform.setting_value('stop_list_interval')::interval)),
('AWAKE', 'stop_lists', true, null),
('MENU', 'menus', true, (select platform.setting_value('menu_interval')::interval)),
('STOP_LIST', 'stop_lists', true, (select platform.setting_value('stop_list_interval')::interval));

comment on view iiko_import.job is
'The kinds of job. Stop lists and tills have a queue of their own, so that menus never delay them.';

grant select on iiko_import.job to vitrina_staff;
