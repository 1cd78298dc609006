create function storefront.check_board_page(shown text, skip integer, take integer)
returns void
language plpgsql stable
as $$
begin
    if shown in ('ALL', 'OUT_OF_LINE', 'ABSENT', 'PRICE_UNUSUAL', 'STOPPED_LONG', 'STOPPED', 'HIDDEN')
        is not true
    then
        perform platform.invalid('shown', 'INVALID_VALUE.board_filter');
    elsif skip >= 0 is not true then
        perform platform.invalid('skip', 'INVALID_VALUE.negative');
    elsif take between 1 and 100 is not true then
        perform platform.invalid('take', 'INVALID_VALUE.page_size');
    end if;
end;
$$;

comment on function storefront.check_board_page is 'Refuses an unknown filter, or a page out of bounds.';

grant execute on function storefront.check_board_page to vitrina_admin;
