create view iiko_import.stop with (security_invoker) as
select
    restaurant_id,
    item_id,
    size_id,
    -- Every quote reads these, and few are fractions.
    case
        when scale(balance) = 0 then balance
        else iiko_import.sellable_balance(restaurant_id, item_id, balance)
    end as balance
from iiko_import.stop_list;

comment on view iiko_import.stop is
'For other modules: what is left of a dish or modifier. Without a size it covers every size.';

grant select on iiko_import.stop to vitrina_staff;
