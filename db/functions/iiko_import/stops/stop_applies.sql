create function iiko_import.stop_applies(stop_item uuid, stop_size uuid, item uuid, size uuid)
returns boolean
language sql immutable
return stop_item = item and (stop_size is null or stop_size = size);

comment on function iiko_import.stop_applies is
'Whether an entry of a stop list is about a dish or modifier in a size. One with no size covers every size.';

grant execute on function iiko_import.stop_applies to vitrina_admin;
