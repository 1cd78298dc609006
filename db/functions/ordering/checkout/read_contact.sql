create function ordering.read_contact(
    of_restaurant bigint, guest customer.customer, sent ordering.order_request
)
returns ordering.contact
language plpgsql stable
as $$
declare
    contact ordering.contact;
begin
    if upper(btrim(sent.service)) = 'COURIER' then
        -- A guest hears that no courier comes before being asked to mend an address.
        perform ordering.require_terms(of_restaurant, 'COURIER', ordering.is_for_later(sent));
        contact := ordering.read_destination(of_restaurant, sent.address);
    end if;

    contact.name
        := coalesce(ordering.read_text('name', sent.name, guest.name is null, 60), left(guest.name, 60));
    contact.phone := guest.phone;
    contact.comment := ordering.read_text('comment', sent.comment, false, 500);
    contact.dish_comments := ordering.read_dish_comments(sent.lines);
    return contact;
end;
$$;

comment on function ordering.read_contact is 'Whom an order is for, and where it goes.';
