create function storefront.cap_option(options storefront.offered_option[], at_position integer, most integer)
returns storefront.offered_option[]
language plpgsql immutable
as $$
declare
    place integer := array_position(array(select o.position from unnest(options) o), at_position);
begin
    options[place].max := most;
    return options;
end;
$$;

comment on function storefront.cap_option is 'The same options, with another maximum for one of them.';
