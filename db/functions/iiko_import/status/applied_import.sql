create view iiko_import.applied_import as
select
    restaurant_id,
    applied_run_id as run_id
from iiko_import.menu_state;

comment on view iiko_import.applied_import is 'For other modules: the last run that read each menu in full.';
