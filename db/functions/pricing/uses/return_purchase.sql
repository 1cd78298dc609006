create function pricing.return_purchase(of_order bigint)
returns void
language plpgsql
as $$
declare
    purchase pricing.purchase;
begin
    delete from pricing.purchase p where p.order_id = of_order returning * into purchase;
    perform pricing.count_purchase(purchase, -1);
end;
$$;

comment on function pricing.return_purchase is 'Gives back what an order had used.';
