create function payment.offered_methods(listed text[])
returns text[]
language sql immutable
return array_remove(array[
    case when coalesce(array_remove(listed, 'sbp') <> '{}', true) then 'CARD' end,
    case when 'sbp' = any(listed) then 'SBP' end
], null);

comment on function payment.offered_methods is 'What a guest chooses from, given a shop''s methods if known.';

grant execute on function payment.offered_methods to vitrina_staff;
